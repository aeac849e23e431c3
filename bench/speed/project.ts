import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { signalAll } from "../../sandbox-server/jail/process-tree";
import { projectFile } from "./sources";

/** A temporary project folder, and the processes started in it. */
export class Project {
  private readonly groups: number[] = [];

  private constructor(
    readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  static async from(files: string[], env: NodeJS.ProcessEnv): Promise<Project> {
    const folder = await mkdtemp(path.join(tmpdir(), "benchbook-local-"));
    for (const file of files) await copyFile(projectFile(file), path.join(folder, path.basename(file)));
    return new Project(folder, env);
  }

  async save(name: string, text: string): Promise<void> {
    const file = path.join(this.folder, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  }

  /** Runs a command to its end, and gives the moment at which its output first matched. */
  async run(program: string, args: string[], sign: RegExp): Promise<number> {
    // A group of its own lets `close` end the build servers that it leaves behind.
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { ...process.env, ...this.env },
      detached: true,
    });
    let output = "";
    let seenAt: number | undefined;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        if (sign.test((output += text))) seenAt ??= performance.now();
      });
    }
    await once(child, "close");
    if (child.pid && hasMembers(child.pid)) this.groups.push(child.pid);
    if (child.exitCode !== 0 || !seenAt) throw new Error(`${program} ${args.join(" ")} failed:\n${output}`);
    return seenAt;
  }

  async close(): Promise<void> {
    signalAll(
      this.groups.map((group) => -group),
      "SIGKILL",
    );
    await rm(this.folder, { recursive: true, force: true });
  }
}

function hasMembers(group: number): boolean {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}
