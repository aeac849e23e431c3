import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { Redis } from "ioredis";
import { afterAll, beforeAll } from "vitest";
import { installPrefix } from "../../sandbox-server/toolchains/conda";
import { never } from "./signal";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A real Valkey on loopback, for the tests of one file. It keeps on disk only what a test tells it to SAVE. */
export function useValkey() {
  let [program, folder, port] = ["", "", 0];
  let child: ChildProcess | undefined;

  const valkey = {
    url: "",
    async start(): Promise<void> {
      const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", folder, "--save", ""];
      const started = (child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] }));
      let printed = "";
      await new Promise((resolve, reject) => {
        started.stdout.on("data", (text) => (printed += text).includes("Ready to accept") && resolve(true));
        started.once("close", () => reject(new Error(`Valkey ended:\n${printed}`)));
      });
    },
    async kill(): Promise<void> {
      if (child?.kill("SIGKILL")) await once(child, "close");
    },
    forgetSnapshot: () => rm(path.join(folder, "dump.rdb"), { force: true }),
    async call(command: string, ...args: string[]): Promise<unknown> {
      const redis = new Redis(valkey.url);
      return redis.call(command, ...args).finally(() => redis.disconnect());
    },
  };

  beforeAll(async () => {
    program = path.join(
      await installPrefix("valkey", ["valkey-server==9.1.0"], console.log, never),
      "bin",
      "valkey-server",
    );
    folder = await mkdtemp(path.join(tmpdir(), "benchbook-valkey-"));
    port = await freePort();
    valkey.url = `redis://127.0.0.1:${port}`;
    await valkey.start();
  });
  afterAll(async () => {
    await valkey.kill();
    await rm(folder, { recursive: true, force: true });
  });
  return valkey;
}
