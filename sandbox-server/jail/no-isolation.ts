import { spawn, type ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { JailedProcess, Launcher } from "./launcher";
import { signalAll } from "./process-tree";

/** Runs code with all the rights of the operator, who must have asked for that. Only time and output are limited. */
export const noIsolation: Launcher = {
  isolated: false,
  async launch({ program, args, environment }) {
    const scratch = await mkdtemp(join(tmpdir(), "benchbook-"));
    // Windows cannot hand a JVM a fourth descriptor, so the channel is a connection on loopback.
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const token = randomUUID();
    const { port } = server.address() as AddressInfo;
    const temporary = { TMPDIR: scratch, TEMP: scratch, TMP: scratch };
    const child = spawn(program, args, {
      cwd: scratch,
      env: { ...environment, ...temporary, BENCHBOOK_CHANNEL: `${port}:${token}` },
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
    });
    child.once("exit", () => signalTree(child, "SIGKILL"));
    const channel = acceptWithToken(server, token);
    const ended = new Promise<Awaited<JailedProcess["ended"]>>((resolve) =>
      child.once("close", (code, signal) => resolve({ code, signal })),
    ).finally(async () => {
      // The server closes once the channel has been read to its end.
      await new Promise((resolve) => server.close(resolve));
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    });
    await once(child, "spawn");
    return {
      channel,
      printed: [child.stdout, child.stderr],
      ended,
      freeze: () => signalTree(child, "SIGSTOP"),
      thaw: () => signalTree(child, "SIGCONT"),
      kill: () => signalTree(child, "SIGKILL"),
      cpuMilliseconds: () => undefined,
    };
  },
};

function acceptWithToken(server: Server, token: string): Promise<Socket> {
  const greeting = Buffer.from(`${token}\n`);
  return new Promise((resolve) => {
    server.on("connection", (socket) => {
      socket.setNoDelay().setTimeout(5000, () => socket.destroy());
      socket.on("error", () => socket.destroy());
      socket.on("readable", function readGreeting() {
        const first = socket.read(greeting.length) as Buffer | null;
        if (first === null) return;
        socket.off("readable", readGreeting).setTimeout(0);
        if (first.equals(greeting)) resolve(socket);
        else socket.destroy();
      });
    });
  });
}

function signalTree(child: ChildProcess, signal: NodeJS.Signals): void {
  if (child.pid === undefined) return;
  if (process.platform !== "win32") signalAll([-child.pid], signal);
  // Windows has neither process groups nor a way to freeze.
  else if (signal === "SIGKILL") child.kill();
}
