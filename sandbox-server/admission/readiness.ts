import { isDeepStrictEqual } from "node:util";
import { isLong, presets } from "../../src/core/presets";
import type { Health, ReadyRuntime, RunRequest } from "../../src/core/request";
import type { Language } from "../../src/core/languages";
import { runtimeIds, runtimes, type RuntimeId } from "../../src/core/runtimes";
import { canTake, summaryOf } from "../queue/scheduler/profile";
import type { Sandbox } from "../sandbox";
import { Refusal } from "./refusal";

export type Failures = Map<RuntimeId, string>;

/** What the operator has decided about runs. */
export interface RunPolicy extends Pick<Health, "longPresets" | "needsKey"> {
  /** Where workers do the measuring: the runtimes of each. This process's sandbox then serves the editor alone. */
  workers?(): ReadyRuntime[][];
}

/** How far set-up has come. The server listens from the start, and the sandbox arrives later or never. */
export class Readiness {
  private local: Health;
  private ready?: Sandbox;
  private failures: Failures = new Map();
  private known: ReadyRuntime[] = [];

  constructor(
    private readonly isolation: "jail" | "none",
    private readonly policy: RunPolicy = {},
  ) {
    this.local = { status: "setting-up", isolation, message: "Starting" };
  }

  get health(): Health {
    const { workers, ...policy } = this.policy;
    if (!workers || this.local.status !== "ready") return { ...this.local, ...policy };
    const message = workers().length === 0 ? "No worker is connected, so runs will wait." : undefined;
    return { status: "ready", isolation: "jail", message, ...policy };
  }

  progress(message: string): void {
    if (this.local.status === "setting-up") this.local = { ...this.local, message };
  }

  /** `failures` say why a runtime's set-up failed. Its toolchain may be there, but it is not offered. */
  async open(sandbox: Sandbox, failures: Failures, warnings: string[]): Promise<void> {
    this.failures = failures;
    await this.lookForRuntimes(sandbox);
    this.ready = sandbox;
    const message = [...warnings, ...failures.values()].join("\n") || undefined;
    this.local = { status: "ready", isolation: this.isolation, message };
  }

  giveUp(reason: string): void {
    this.local = { status: "ready", isolation: "unavailable", message: reason };
  }

  /** Asked afresh each time, so that `benchbook setup` takes effect without a restart. */
  async runtimes(): Promise<ReadyRuntime[]> {
    const { workers } = this.policy;
    if (workers) return mergeRuntimes(workers().flat());
    return this.ready ? this.lookForRuntimes(this.ready) : [];
  }

  /** Refuses, naming the way out, a run that this server cannot or may not carry out. */
  async admit(request: RunRequest): Promise<void> {
    const run = summaryOf({ ...request, own: true });
    if (this.policy.longPresets === false && isLong(run.preset))
      throw new Refusal(
        403,
        `The preset ${presets[run.preset].label} is turned off on this server. Choose Quick.`,
      );

    const workers = this.policy.workers?.();
    if (!workers) return void (await this.sandboxFor(run.language, run.runtimes));
    // With no worker at all, one may be about to come back.
    if (workers.length === 0 || workers.some((has) => canTake({ runtimes: has }, run))) return;
    const tools = [...run.runtimes, ...(run.language === "scala" ? ["scala"] : [])].join(" ");
    throw new Refusal(
      409,
      `No worker has what this run needs. On one of them, install it with: benchbook setup ${tools}`,
    );
  }

  get sandbox(): Sandbox {
    if (this.ready) return this.ready;
    const { status, message } = this.local;
    if (status === "setting-up") throw new Refusal(503, `The sandbox is still setting up: ${message}`, 2);
    throw new Refusal(503, message ?? "No code can run on this server.");
  }

  /** Refuses, naming the way out, unless this language can run on all of these runtimes now. */
  async sandboxFor(language: Language, wanted: RuntimeId[]): Promise<Sandbox> {
    const { sandbox } = this;
    // Looking for runtimes takes time, so it is only done before saying no.
    const absent =
      firstAbsent(this.known, language, wanted) &&
      firstAbsent(await this.lookForRuntimes(sandbox), language, wanted);
    if (!absent) return sandbox;
    const failure = absent !== "scala" && this.failures.get(absent);
    if (failure) throw new Refusal(409, failure);
    const label = absent === "scala" ? "Scala" : runtimes[absent].label;
    throw new Refusal(
      409,
      `${label} is not installed on this server. Install it with: benchbook setup ${absent}`,
    );
  }

  private async lookForRuntimes(sandbox: Sandbox): Promise<ReadyRuntime[]> {
    this.known = (await sandbox.readyRuntimes()).filter(({ id }) => !this.failures.has(id));
    return this.known;
  }
}

function mergeRuntimes(all: ReadyRuntime[]): ReadyRuntime[] {
  return runtimeIds.flatMap((id) => {
    const copies = all.filter((runtime) => runtime.id === id);
    const languages = [...new Set(copies.flatMap((copy) => copy.languages))];
    const [first] = copies;
    if (!first) return [];
    // A run may go to any of them.
    const areAlike = copies.every(({ machine }) => isDeepStrictEqual(machine, first.machine));
    return { ...first, languages, machine: areAlike ? first.machine : undefined };
  });
}

function firstAbsent(
  ready: ReadyRuntime[],
  language: Language,
  wanted: RuntimeId[],
): RuntimeId | "scala" | undefined {
  const runtime = wanted.find((id) => !ready.some((candidate) => candidate.id === id));
  // Every other language comes with its runtime.
  const lacksScala = language === "scala" && !ready.some(({ languages }) => languages.includes("scala"));
  return runtime ?? (lacksScala ? "scala" : undefined);
}
