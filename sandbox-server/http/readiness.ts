import type { Health, ReadyRuntime } from "../../src/core/request";
import { runtimes, type Language, type RuntimeId } from "../../src/core/runtimes";
import type { Sandbox } from "../sandbox";
import { Refusal } from "./refusal";

/** How far set-up has come. The server listens from the start, and the sandbox arrives later or never. */
export class Readiness {
  health: Health;
  private ready?: Sandbox;

  constructor(private readonly isolation: "jail" | "none") {
    this.health = { status: "setting-up", isolation, message: "Starting" };
  }

  progress(message: string): void {
    if (this.health.status === "setting-up") this.health = { ...this.health, message };
  }

  /** `warnings` are what a reader should know, such as why a default runtime is absent. */
  open(sandbox: Sandbox, warnings: string[]): void {
    this.ready = sandbox;
    this.health = { status: "ready", isolation: this.isolation, message: warnings.join("\n") || undefined };
  }

  giveUp(reason: string): void {
    this.health = { status: "ready", isolation: "unavailable", message: reason };
  }

  /** Asked afresh each time, so that `benchbook setup` takes effect without a restart. */
  async runtimes(): Promise<ReadyRuntime[]> {
    return (await this.ready?.readyRuntimes()) ?? [];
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
    const ready = await sandbox.readyRuntimes();
    for (const id of wanted) {
      const runtime = ready.find((candidate) => candidate.id === id);
      if (!runtime) throw absent(runtimes[id].label, id);
      // Every other language comes with its runtime.
      if (language === "scala" && !runtime.languages.includes(language)) throw absent("Scala", "scala");
    }
    return sandbox;
  }
}

function absent(label: string, id: string): Refusal {
  return new Refusal(409, `${label} is not installed on this server. Install it with: benchbook setup ${id}`);
}
