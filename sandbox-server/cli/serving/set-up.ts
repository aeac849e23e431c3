import { setTimeout as sleep } from "node:timers/promises";
import { defaultRuntimes } from "../../../src/core/languages";
import { runtimes, type RuntimeId } from "../../../src/core/runtimes";
import type { Failures, Readiness } from "../../admission/readiness";
import type { Sandbox, SandboxSettings } from "../../sandbox";
import { openSandbox, platformProblem, setUpRuntime } from "../../setup/open-sandbox";
import { completeBuilds } from "../../toolchains/cache";
import { warn } from "../output/terminal";
import { messageOf } from "../usage";

/** The pause after a failed attempt doubles from the first to the longest. */
const PAUSE_SECONDS = { first: 5, longest: 300 };
const LOOK_SECONDS = 2;

interface SetUpOptions {
  settings: SandboxSettings;
  /** What health says for as long as the server runs. */
  warnings: string[];
  /** Where the book is. */
  address: string;
  /** False where workers measure, and the sandbox serves only the editor. */
  measuresHere: boolean;
}

/** Opens a server's sandbox and sets up the default runtimes. What fails is tried again until the signal aborts. */
export class SetUp {
  private sandbox?: Sandbox;
  private readonly missing = new Set(defaultRuntimes);
  private readonly ended: Promise<void>;

  constructor(
    private readonly readiness: Readiness,
    private readonly options: SetUpOptions,
    private readonly signal: AbortSignal,
  ) {
    this.ended = this.untilComplete().catch((error: unknown) => {
      if (!signal.aborted) this.fail(messageOf(error));
    });
  }

  /** For after the signal has aborted. */
  async close(): Promise<void> {
    const { sandbox } = this;
    await Promise.all([sandbox?.close(), this.ended]);
    if (!sandbox) await this.sandbox?.close();
  }

  private async untilComplete(): Promise<void> {
    const problem = this.options.settings.isolation === "jail" && platformProblem();
    if (problem) throw new Error(problem);
    for (let seconds = PAUSE_SECONDS.first; ; seconds = Math.min(2 * seconds, PAUSE_SECONDS.longest)) {
      const before = await builds();
      const next = `The server tries again by itself, after a pause of ${seconds} s.`;
      await this.attempt(next).catch((error: unknown) => {
        this.signal.throwIfAborted();
        this.fail(`${reasonOf(error)}\n${next}`);
      });
      if (this.missing.size === 0) return;
      // The pause ends early once `benchbook setup` has installed something.
      for (let left = seconds; left > 0 && (await builds()) === before; left -= LOOK_SECONDS)
        await sleep(Math.min(left, LOOK_SECONDS) * 1000, undefined, { signal: this.signal });
    }
  }

  /** One runtime's failure leaves the others usable. `next` says what follows a failure. */
  private async attempt(next: string): Promise<void> {
    const { readiness, options, signal, progress } = this;
    const sandbox = (this.sandbox ??= await openSandbox({ ...options.settings, progress, signal }));
    const failures: Failures = new Map();
    for (const id of this.missing) {
      await this.setUp(sandbox, id).catch((error: unknown) => {
        signal.throwIfAborted();
        const advice = `You can also run \`benchbook setup ${id}\`.`;
        failures.set(id, `${runtimes[id].label} could not be set up. ${reasonOf(error)}\n${next} ${advice}`);
      });
    }
    const problems = [...failures.values()];
    if (problems.length === defaultRuntimes.length) return this.fail(problems.join("\n"));
    await readiness.open(sandbox, failures, options.warnings);
    signal.throwIfAborted();
    for (const id of this.missing) if (!failures.has(id)) this.missing.delete(id);
    warn([...problems, `Ready to run code at ${options.address}`].join("\n"));
  }

  private async setUp(sandbox: Sandbox, id: RuntimeId): Promise<void> {
    const { signal, progress } = this;
    signal.throwIfAborted();
    await setUpRuntime(sandbox, id, progress, signal);
    signal.throwIfAborted();
    if (!this.options.measuresHere) return;
    progress(`Warming up ${runtimes[id].label}`);
    await sandbox.warm(id, signal);
  }

  private readonly progress = (message: string): void => {
    warn(message);
    this.readiness.progress(message);
  };

  private fail(reason: string): void {
    const { measuresHere, address } = this.options;
    this.readiness.fail(reason);
    const loss = measuresHere ? "No code can run" : "The editor gets no help from a compiler";
    warn(`${reason}\n${loss} here, but the book is at ${address}`);
  }
}

/** Anyone may read health, and an installer's message may name a proxy with its password. */
const reasonOf = (error: unknown): string => messageOf(error).replace(/(?<=:\/\/)[^\s/]+@/g, "");

/** Changes whenever any process completes a folder of the cache. */
const builds = async (): Promise<string> => (await completeBuilds()).join();
