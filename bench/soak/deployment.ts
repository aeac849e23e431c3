import { randomInt } from "node:crypto";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { signalAll } from "../../sandbox-server/jail/process-tree";
import { freePort, startValkey } from "../../tests/support/valkey-server";
import { markedProcesses } from "./leftovers";
import { Service } from "./service";

export const layouts = {
  embedded: { label: "One server", servers: 1, workers: 0 },
  valkey: { label: "Valkey, two servers, two workers", servers: 2, workers: 2 },
};
export type Layout = keyof typeof layouts;

export interface Deployment {
  urls: string[];
  servers: Service[];
  workers: Service[];
  valkey?: Awaited<ReturnType<typeof startValkey>>;
  /** Recognises its processes. */
  mark: number;
  /** Its CPU locks are its own, so that any that is left is its fault. */
  lockGroup: string;
  remove(): Promise<void>;
}

/** Servers and workers with default settings and one data folder. They have not been started. */
export async function createDeployment(layout: Layout, logFolder: string): Promise<Deployment> {
  const { servers, workers } = layouts[layout];
  const data = await mkdtemp(path.join(tmpdir(), "benchbook-soak-"));
  await rm(logFolder, { recursive: true, force: true });
  await mkdir(logFolder, { recursive: true });
  const valkey = workers > 0 ? await startValkey() : undefined;
  const queue = valkey ? ["--queue", valkey.url] : [];
  const mark = randomInt(1e9, 2e9);
  const lockGroup = `${mark}-`;
  const env = { ...process.env, BENCHBOOK_DATA: data, BENCHBOOK_TEST_LOCKS: lockGroup };
  const service = (name: string, args: string[], readyText: string): Service =>
    new Service({ name, args: [...args, ...queue], env, mark, logFolder, readyText });
  const ports = await Promise.all(Array.from({ length: servers }, freePort));

  return {
    urls: ports.map((port) => `http://127.0.0.1:${port}`),
    servers: ports.map((port, index) =>
      service(`server-${index + 1}`, ["serve", "--port", String(port)], "Ready to run code"),
    ),
    workers: Array.from({ length: workers }, (_, index) =>
      service(`worker-${index + 1}`, ["worker"], "Taking runs"),
    ),
    valkey,
    mark,
    lockGroup,
    async remove() {
      signalAll(markedProcesses(mark), "SIGKILL");
      await valkey?.close();
      await rm(data, { recursive: true, force: true });
    },
  };
}
