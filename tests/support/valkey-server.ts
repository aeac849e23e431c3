import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { Redis } from "ioredis";
import { installPrefix } from "../../sandbox-server/toolchains/conda";
import { never } from "./signal";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export type ValkeyServer = Awaited<ReturnType<typeof startValkey>>;

/** A real Valkey on loopback. It keeps on disk only what it is told to SAVE. */
export async function startValkey() {
  const prefix = await installPrefix("valkey", console.error, never);
  const program = path.join(prefix, "bin", "valkey-server");
  const folder = await mkdtemp(path.join(tmpdir(), "benchbook-valkey-"));
  const port = await freePort();
  let child: ChildProcess | undefined;

  const valkey = {
    url: `redis://127.0.0.1:${port}`,
    /** Starts it again after `kill`, on the same port. */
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
    signal: (name: NodeJS.Signals): void => void child?.kill(name),
    forgetSnapshot: () => rm(path.join(folder, "dump.rdb"), { force: true }),
    async call(command: string, ...args: string[]): Promise<unknown> {
      const redis = new Redis(valkey.url);
      return redis.call(command, ...args).finally(() => redis.disconnect());
    },
    async close(): Promise<void> {
      await valkey.kill();
      await rm(folder, { recursive: true, force: true });
    },
  };
  await valkey.start();
  return valkey;
}
