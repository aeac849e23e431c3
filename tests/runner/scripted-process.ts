import { Duplex, PassThrough } from "node:stream";
import type { Command, JailedProcess, Launcher } from "../../sandbox-server/jail/launcher";
import type { GuestMessage, Iteration } from "../../sandbox-server/runner/guest-messages";
import { Stopwatch } from "../../sandbox-server/stopwatch";

export const START_MILLISECONDS = 10;
export const COMPILE_MILLISECONDS = 20;
export const GUEST_PID = 77;

/** One `iterate` command. `index` counts the iterations of its process. */
export interface Turn {
  stage: string;
  milliseconds: number;
  last: boolean;
  index: number;
}

/** What processes do. Where it says nothing, they behave well. */
export interface Script {
  /** What each process's probe reads as it starts. */
  probe?: number;
  start?(process: ScriptedProcess): void;
  /** `source` is undefined for a warm-up. */
  compile?(process: ScriptedProcess, source?: string): void;
  main?(process: ScriptedProcess): void;
  /** Answers the question of what a case returns. */
  call?(process: ScriptedProcess, name: string): void;
  /** By the name of the case. */
  iterate?: Record<string, (process: ScriptedProcess, turn: Turn) => void>;
}

/** Does nothing, for ever. */
export const hang = (): void => {};

/** Speaks a harness's or a compiler's protocol, on the test's clock. Like a real one, it does nothing while frozen. */
export class ScriptedProcess implements JailedProcess {
  /** Its program, until it is told which case it runs. */
  name: string;
  alive = true;
  frozen = false;
  unkillable = false;
  /** By a signal that is not the runner's. */
  stopped = false;
  /** How many cores it uses while it is awake. Without it, the system does not know. */
  private cores?: number;
  private used = { milliseconds: 0, at: 0 };
  private readonly awake = new Stopwatch();
  readonly turns: Turn[] = [];
  readonly printed = [new PassThrough()];
  readonly channel: Promise<Duplex>;
  readonly ended: JailedProcess["ended"];
  private end: (exit: Awaited<JailedProcess["ended"]>) => void;
  private readonly unheard: string[][] = [];
  private readonly alarms: (() => void)[] = [];
  private readonly stream = new Duplex({
    read() {},
    write: (line, _encoding, done) => {
      this.unheard.push(String(line).trimEnd().split("\t"));
      done();
      this.hear();
    },
  });

  constructor(
    readonly program: string,
    private readonly script: Script,
  ) {
    this.name = program;
    this.channel = Promise.resolve(this.stream);
    this.ended = new Promise((resolve) => (this.end = resolve));
    if (script.start) script.start(this);
    else this.greet();
  }

  after(milliseconds: number, action: () => void): void {
    this.alarms.push(this.awake.after(milliseconds, action));
  }

  use(cores: number): void {
    this.used = { milliseconds: this.activity()?.runningMilliseconds ?? 0, at: this.awake.read() };
    this.cores = cores;
  }

  activity() {
    if (this.cores === undefined) return undefined;
    const runningMilliseconds = this.used.milliseconds + (this.awake.read() - this.used.at) * this.cores;
    return { runningMilliseconds, waitingMilliseconds: 0, wakeUps: 1 };
  }

  setStopped(stopped: boolean): void {
    this.stopped = stopped;
    this.hear();
  }

  write = (text: string): void => void this.stream.push(text);
  say = (message: GuestMessage): void => this.write(`${JSON.stringify(message)}\n`);
  print = (text: string): void => void this.printed[0].write(text);
  greet = (): void =>
    this.after(START_MILLISECONDS, () => this.say({ type: "hello", cpus: 2, probe: this.script.probe }));
  reply = (): void => this.after(COMPILE_MILLISECONDS, () => this.say({ type: "reply", body: "compiled" }));

  /** Ends an iteration after this long. */
  work(milliseconds: number, more: Partial<Iteration> = {}): void {
    const nanoseconds = milliseconds * 1e6;
    this.after(milliseconds, () =>
      this.say({ type: "iteration", value: 10, operations: 1, nanoseconds, ...more }),
    );
  }

  exit(exit: Partial<Awaited<JailedProcess["ended"]>>): void {
    if (!this.alive) return;
    this.alive = false;
    for (const cancel of this.alarms) cancel();
    // What it has written is read first.
    setImmediate(() => this.end({ code: null, signal: null, ...exit }));
  }

  pids = (): number[] => [GUEST_PID];
  kill = (): void => void (this.unkillable || this.exit({ signal: "SIGKILL" }));
  cpuMilliseconds = (): undefined => undefined;

  freeze(): void {
    this.frozen = true;
    this.hear();
  }

  thaw(): void {
    if (this.frozen) this.stopped = false;
    this.frozen = false;
    this.hear();
  }

  private hear(): void {
    const { compile = this.reply, main = () => this.exit({ code: 0 }), iterate = {} } = this.script;
    this.awake.setRunning(!this.frozen && !this.stopped);
    while (this.alive && !this.frozen && !this.stopped && this.unheard.length > 0) {
      const [verb, ...fields] = this.unheard.shift();
      if (verb === "compile") compile(this, fields[0]);
      if (verb === "main") main(this);
      if (verb === "call") this.script.call(this, fields[0]);
      if (verb === "case") this.name = fields[0];
      if (verb !== "iterate") continue;
      const [stage, milliseconds, last] = fields;
      const turn = {
        stage,
        milliseconds: Number(milliseconds),
        last: last === "last",
        index: this.turns.length,
      };
      this.turns.push(turn);
      if (iterate[this.name]) iterate[this.name](this, turn);
      else this.work(turn.milliseconds);
    }
  }
}

export class ScriptedLauncher implements Launcher {
  readonly isolated = true;
  /** All that it ever started, in order. */
  readonly processes: ScriptedProcess[] = [];

  constructor(readonly script: Script) {}

  async launch({ program }: Command): Promise<JailedProcess> {
    this.processes.push(new ScriptedProcess(program, this.script));
    return this.processes.at(-1);
  }

  named(name: string): ScriptedProcess[] {
    return this.processes.filter((process) => process.name === name);
  }

  get alive(): ScriptedProcess[] {
    return this.processes.filter(({ alive }) => alive);
  }
}

/** A way to start that only the harness follows. A compiler greets as usual. */
export const inHarness = (start: (process: ScriptedProcess) => void) => (process: ScriptedProcess) =>
  process.program === "harness" ? start(process) : process.greet();
