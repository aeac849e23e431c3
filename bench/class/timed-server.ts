import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readiness } from "../../sandbox-server/admission/readiness";
import { createApp } from "../../sandbox-server/http/app";
import { defaultLimits as limits } from "../../sandbox-server/limits";
import { log } from "../../sandbox-server/log";
import { EmbeddedQueue } from "../../sandbox-server/queue/embedded-queue";
import { createSandbox } from "../../sandbox-server/sandbox";
import { Store } from "../../sandbox-server/store/store";
import { sharedNow } from "./clock";
import { never } from "../../tests/support/signal";

/** The real server, but a run waits at `gate`, and `sent` gets the moment at which the runner made each event. */
export async function startTimedServer() {
  log.level = "error";
  const folder = await mkdtemp(path.join(tmpdir(), "benchbook-bench-"));
  const sandbox = await createSandbox({ limits, isolation: "jail" });
  await sandbox.warm("jdk-25", never);
  const readiness = new Readiness("jail");
  await readiness.open(sandbox, new Map(), []);

  const timing = { gate: Promise.resolve<unknown>(undefined), sent: [] as number[] };
  const queue = new EmbeddedQueue(async (request, { signal, emit }) => {
    await timing.gate;
    timing.sent = [];
    return sandbox.run(request, {
      signal,
      emit(event) {
        timing.sent.push(sharedNow());
        emit(event);
      },
    });
  });
  const store = new Store(folder);
  const access = { host: "127.0.0.1", allowedOrigins: [] };
  const app = await createApp({ access, limits, readiness, queue, store, siteFolder: folder });
  const url = await app.listen({ host: access.host, port: 0 });

  async function close(): Promise<void> {
    await queue.close();
    await Promise.all([app.close(), sandbox.close()]);
    store.close();
    await rm(folder, { recursive: true });
  }
  return { url, queue, timing, close };
}
