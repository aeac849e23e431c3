import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Launcher } from "./launcher";
import { DRAIN_SECONDS, OwnedChild } from "./owned-child";
import { descendantsOf, signalAll } from "./process-tree";

/** Runs code with all the rights of the operator, who must have asked for that. Only time and output are limited. */
export const noIsolation: Launcher = {
  isolated: false,
  async launch({ program, args, environment }) {
    const scratch = await mkdtemp(join(tmpdir(), "benchbook-"));
    // Windows cannot hand a JVM a fourth descriptor, so the channel is a connection on loopback.
    const server = createServer();
    const token = randomUUID();
    const channel = acceptWithToken(server, token);
    const cleanUp = async (): Promise<void> => {
      // The server closes once the channel has been read to its end, unless a stray process holds it open.
      const timer = setTimeout(() => void channel.then((socket) => socket.destroy()), DRAIN_SECONDS * 1000);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    };

    try {
      await once(server.listen(0, "127.0.0.1"), "listening");
      const { port } = server.address() as AddressInfo;
      const temporary = { TMPDIR: scratch, TEMP: scratch, TMP: scratch };
      const child = spawn(program, args, {
        cwd: scratch,
        env: { ...environment, ...temporary, BENCHBOOK_CHANNEL: `${port}:${token}` },
        stdio: ["ignore", "pipe", "pipe"],
        detached: process.platform !== "win32",
      });
      await once(child, "spawn");
      const owned = new OwnedChild(child);
      const pids = (): number[] => (owned.hasExited ? [] : [child.pid!, ...descendantsOf(child.pid!)]);
      return {
        channel,
        printed: [child.stdout, child.stderr],
        ended: owned.ended.finally(cleanUp),
        freeze: () => owned.signal("SIGSTOP"),
        thaw: () => owned.signal("SIGCONT"),
        kill() {
          // Without a jail, a descendant may have left the group.
          signalAll(pids(), "SIGKILL");
          owned.signal("SIGKILL");
        },
        pids,
        cpuMilliseconds: () => undefined,
      };
    } catch (error) {
      await cleanUp();
      throw error;
    }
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
