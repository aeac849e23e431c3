import { vi } from "vitest";
import type { RunEvent } from "../../src/core/events";
import { endResult, initialRunState, reduceRun, type RunState } from "../../src/core/reducer";
import type { RunRequest } from "../../src/core/request";
import { resultSchema } from "../../src/core/result";

type Report = (run: RunState & { id?: string }) => void;

/** A run as the sandbox has it. It moves on only when a test says so. */
export class FakeRun {
  state = initialRunState;
  private report: Report = () => {};

  constructor(
    readonly id: string,
    readonly request: RunRequest,
    readonly answer: { accept(): void; refuse(error: Error): void },
  ) {}

  attach(signal: AbortSignal, report: Report): void {
    this.report = report;
    const stop = () =>
      this.emit({ type: "done", result: endResult(this.state.result, { status: "cancelled" }) });
    if (signal.aborted) stop();
    else signal.addEventListener("abort", stop);
  }

  emit(event: RunEvent): void {
    if (this.state.phase === "done") return;
    this.answer.accept();
    this.state = reduceRun(this.state, event);
    this.report({ ...this.state, id: this.id });
  }

  refuse(message: string): void {
    this.state = { ...this.state, phase: "done" };
    this.answer.refuse(new Error(message));
  }
}

/** Every run that was asked for. */
export const sandboxRuns: FakeRun[] = [];

export const heldRuns = (): FakeRun[] => sandboxRuns.filter(({ state }) => state.phase !== "done");

const client = {
  resultSchema,
  followRun: (_address: string, request: RunRequest, signal: AbortSignal, report: Report) =>
    new Promise<void>((accept, refuse) => {
      const run = new FakeRun(`run-${sandboxRuns.length}`, request, { accept, refuse });
      sandboxRuns.push(run);
      run.attach(signal, report);
    }),
  holdRun(_address: string, id: string, signal: AbortSignal, report: Report): void {
    const run = sandboxRuns.find((each) => each.id === id);
    run.attach(signal, report);
    report({ ...run.state, id });
  },
};

/** Stands in for `load-client.ts`. */
export const loadClient = vi.fn(async () => client);
