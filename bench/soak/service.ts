import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import path from "node:path";
import { packageRoot } from "../../sandbox-server/package-root";
import { never, within } from "../../sandbox-server/within";
import { marking } from "./leftovers";
import { until } from "./until";

/** systemd kills a service that has not ended by then. */
const ENDING_SECONDS = 90;

interface ServiceSettings {
  name: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  mark: number;
  logFolder: string;
  /** What it prints once it is set up. */
  readyText: string;
}

/** A server or a worker: the real command line, which can be ended and started again. */
export class Service {
  readonly name: string;
  private child?: ChildProcess;

  constructor(private readonly settings: ServiceSettings) {
    this.name = settings.name;
  }

  get pid(): number {
    return this.child!.pid!;
  }

  get isAlive(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  async start(): Promise<void> {
    const { name, args, env, mark, logFolder, readyText } = this.settings;
    const [program, option] = marking(mark);
    const command = [option, process.execPath, path.join(packageRoot, "dist/benchbook.mjs"), ...args];
    const child = (this.child = spawn(program, command, { env, stdio: ["ignore", "pipe", "pipe"] }));
    const log = createWriteStream(path.join(logFolder, `${name}.log`), { flags: "a" });
    let isReady = false;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text: Buffer) => (isReady ||= text.includes(readyText)));
      stream.pipe(log, { end: false });
    }
    child.once("close", () => log.end());
    await until(`${name} to be ready`, () => isReady || !this.isAlive);
    if (!isReady) throw new Error(`${name} ended while it started.`);
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  async end(signal: "SIGTERM" | "SIGKILL"): Promise<void> {
    if (!this.isAlive) throw new Error(`${this.name} had ended by itself.`);
    const exit = once(this.child!, "exit");
    this.signal(signal);
    await within(`${this.name} to end after ${signal}`, ENDING_SECONDS, never(), () => exit);
  }
}
