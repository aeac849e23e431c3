import type { Health, ReadyRuntime } from "../../src/core/request";
import { runtimes, type Language, type RuntimeId } from "../../src/core/runtimes";
import type { Sandbox } from "../sandbox";
import { Refusal } from "./refusal";

export type Failures = Map<RuntimeId, string>;

/** How far set-up has come. The server listens from the start, and the sandbox arrives later or never. */
export class Readiness {
  health: Health;
  private ready?: Sandbox;
  private failures: Failures = new Map();
  private known: ReadyRuntime[] = [];

  constructor(private readonly isolation: "jail" | "none") {
    this.health = { status: "setting-up", isolation, message: "Starting" };
  }

  progress(message: string): void {
    if (this.health.status === "setting-up") this.health = { ...this.health, message };
  }

  /** `failures` say why a runtime's set-up failed. Its toolchain may be there, but it is not offered. */
  async open(sandbox: Sandbox, failures: Failures, warnings: string[]): Promise<void> {
    this.failures = failures;
    await this.lookForRuntimes(sandbox);
    this.ready = sandbox;
    const message = [...warnings, ...failures.values()].join("\n") || undefined;
    this.health = { status: "ready", isolation: this.isolation, message };
  }

  giveUp(reason: string): void {
    this.health = { status: "ready", isolation: "unavailable", message: reason };
  }

  /** Asked afresh each time, so that `benchbook setup` takes effect without a restart. */
  async runtimes(): Promise<ReadyRuntime[]> {
    return this.ready ? this.lookForRuntimes(this.ready) : [];
  }

  get sandbox(): Sandbox {
    if (this.ready) return this.ready;
    const { status, message } = this.health;
    if (status === "setting-up") throw new Refusal(503, `The sandbox is still setting up: ${message}`, 2);
    throw new Refusal(503, message ?? "No code can run on this server.");
  }

  /** Refuses, naming the way out, unless this language can run on all of these runtimes now. */
  async sandboxFor(language: Language, wanted: RuntimeId[]): Promise<Sandbox> {
    const { sandbox } = this;
    // Looking for runtimes takes time, so it is only done before saying no.
    const absent =
      firstAbsent(this.known, language, wanted) && firstAbsent(await this.runtimes(), language, wanted);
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
