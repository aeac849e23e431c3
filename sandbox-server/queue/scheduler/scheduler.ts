import { randomUUID, createHash } from "node:crypto";
import type { RunEvent } from "../../../src/core/events";
import { emptyResult } from "../../../src/core/reducer";
import type { RunRequest } from "../../../src/core/request";
import type { Result } from "../../../src/core/result";
import { requestedSetups, setupKey, setupOf } from "../../../src/core/setup";
import type { QueueSettings } from "../settings";
import { learn } from "./forecast";
import { isLongRun, type RunSummary, type Caller, type Effect, type SchedulerState, type Run } from "./state";
import { isSameCaller, sendToBack } from "./turns";

export class QueueFull extends Error {}

/** Results for runs that the queue itself ends. They hold no samples. */
const cancelled = (message: string): Result => ({ ...emptyResult, status: "cancelled", message });
export const serverFault = (message: string): Result => ({
  ...emptyResult,
  status: "failed",
  fault: "server",
  message,
});

export const WORKER_LOST = "The worker that was measuring this run was lost. Run it again.";
export const QUEUE_RESTARTED = "The queue was restarted while this run was in it. Run it again.";

/**
 * One change to the queue, at one moment. It does no input or output, but lists its effects,
 * so the embedded queue and the one on Valkey follow the very same rules.
 */
export class Scheduler {
  readonly effects: Effect[] = [];

  constructor(
    readonly state: SchedulerState,
    readonly now: number,
    readonly settings: QueueSettings,
  ) {}

  find(id: string): Run | undefined {
    return this.state.runs.find((run) => run.id === id);
  }

  /** Gives a ticket, for an equal run that is in flight or else for a new one. */
  submit(request: RunRequest, caller: Caller): string {
    const summary = summaryOf(request);
    const equal = this.state.runs.find(
      ({ fingerprint, stopMessage }) => fingerprint && fingerprint === summary.fingerprint && !stopMessage,
    );
    if (equal) {
      this.state.totals.joined++;
      if (equal.requests === 1) this.tell(equal, { type: "shared" });
      return this.issue(equal, caller);
    }
    requireCapacity(this, caller);
    return this.issue(this.open(request, summary), caller);
  }

  /** Anyone may open a room, so only a few short reveals go next. The others take their caller's turn. */
  submitNext(request: RunRequest, caller: Caller, roomId: string): { id: string; watchId: string } {
    const wanted = this.state.runs.filter((run) => run.roomId && !run.stopMessage);
    const reveals = wanted.filter((run) => run.roomId !== roomId);
    if (reveals.some(({ tickets: [host] }) => host && isSameCaller(host.caller, caller)))
      throw new QueueFull("You have a reveal under way in another room. Reset it, or let it end.");

    const summary = summaryOf({ ...request, own: true });
    const goesNext =
      !isLongRun(summary) && reveals.filter((run) => run.goesNext).length < this.settings.capacity.reveals;
    if (!goesNext) requireCapacity(this, caller);
    // A reveal can outlive the web process that asked for it, and then its room cannot stop it.
    const earlier = wanted.find((run) => run.roomId === roomId);
    if (earlier) this.stop(earlier, "The room has begun another run.");
    const run = this.open(request, { ...summary, roomId, goesNext });
    // The run's own id leads to its events, but is no ticket, so it cannot stop it.
    this.effects.push({ type: "issue", run: run.id, ticket: run.id });
    return { id: this.issue(run, caller), watchId: run.id };
  }

  noteWatched(ids: Set<string>): void {
    for (const { tickets } of this.state.runs)
      for (const ticket of tickets) if (ids.has(ticket.id)) ticket.seenAt = this.now;
  }

  /** `message` is for the case that this was the run's last ticket. */
  detach(ticket: string, message: string): void {
    const run = this.state.runs.find(({ tickets }) => tickets.some(({ id }) => id === ticket));
    if (!run) return;
    if (run.tickets.length === 1) return this.stop(run, message);
    run.tickets = run.tickets.filter(({ id }) => id !== ticket);
    // The run's log adds the answer so far.
    const result = cancelled("You left a shared run, which goes on for the others.");
    this.effects.push({ type: "append", run: run.id, event: { type: "done", result }, only: ticket });
  }

  /** A run under way ends only once its worker says that its processes are gone. */
  stop(run: Run, message: string): void {
    if (!run.attempt?.claimed) return this.end(run, cancelled(message));
    if (!run.stopMessage) this.effects.push({ type: "stop", run: run.id });
    run.stopMessage ??= message;
  }

  end(run: Run, ending: Result): void {
    const { state } = this;
    const { attempt, tickets, stopMessage } = run;
    // Only the scheduler knows whether it was a reader, a lapse or a shutdown that cancelled the run.
    const message = ending.status === "cancelled" ? (stopMessage ?? ending.message) : ending.message;
    const result = {
      ...ending,
      message,
      sharedBy: tickets.length > 1 ? tickets.length : undefined,
      beside: attempt?.beside,
    };
    this.tell(run, { type: "done", result });
    this.effects.push({ type: "close", run: run.id, tickets: [run.id, ...run.tickets.map(({ id }) => id)] });
    state.runs = state.runs.filter((other) => other !== run);
    state.totals.ended[result.status] = (state.totals.ended[result.status] ?? 0) + 1;
    if (!attempt) return;

    const seconds = (this.now - attempt.startedAt) / 1000;
    state.totals.ranSeconds += seconds;
    learn(state, run, result, seconds);
    // Whoever arrived during this run goes before its caller's next.
    sendToBack(state, attempt.caller);
  }

  tell(run: Run, event: RunEvent): void {
    this.effects.push({ type: "append", run: run.id, event });
  }

  private open(request: RunRequest, summary: RunSummary & Partial<Pick<Run, "roomId" | "goesNext">>): Run {
    const { now } = this;
    const run = {
      id: randomUUID(),
      goesNext: false,
      ...summary,
      submittedAt: now,
      possibleAt: now,
      tickets: [],
      requests: 0,
    };
    this.state.runs.push(run);
    this.effects.push({ type: "open", run: run.id, request });
    return run;
  }

  private issue(run: Run, caller: Caller): string {
    const id = randomUUID();
    run.tickets.push({ id, caller, seenAt: this.now });
    run.requests++;
    this.state.totals.requests++;
    this.effects.push({ type: "issue", run: run.id, ticket: id });
    return id;
  }
}

function summaryOf(request: RunRequest): RunSummary {
  const { language, preset = "quick", patient = false, own } = request;
  const runtimes = [...new Set(requestedSetups(request).map(({ runtime }) => runtime))];
  return { language, runtimes, preset, patient, fingerprint: own ? undefined : fingerprintOf(request) };
}

/** A default is the same whether it is spelt out or not, and knobs and methods have no order. */
function fingerprintOf(request: RunRequest): string {
  const { language, preset = "quick", goal = "measure", methods } = request;
  const series = requestedSetups(request).map((setup) => [setup.series, setupKey(setup)]);
  const wishes = [request.patient, request.firstAnswer, request.answersDiffer].map(Boolean);
  const facts = [language, setupKey(setupOf(request)), preset, goal, methods?.toSorted(), series, wishes];
  return createHash("sha256").update(JSON.stringify(facts)).digest("base64url");
}

/** Throws if this caller may not add a run. Joining a run uses no capacity. */
function requireCapacity({ state: { runs }, settings: { capacity } }: Scheduler, caller: Caller): void {
  const waiting = runs.filter(({ attempt }) => !attempt);
  // A run counts against whoever has held it longest.
  const fromAddress = waiting.flatMap(({ tickets: [first] }) =>
    first?.caller.address === caller.address ? first.caller : [],
  );
  const fromBrowser = fromAddress.filter(({ browser }) => browser === caller.browser).length;

  if (caller.browser && fromBrowser >= capacity.browser)
    throw new QueueFull(`You have ${fromBrowser} runs waiting already. Stop one, or let one start.`);
  if (waiting.length >= capacity.all) throw new QueueFull("The queue is full. Try again in a few seconds.");
  if (fromAddress.length >= capacity.address || (!caller.browser && fromBrowser >= capacity.unnamed))
    throw new QueueFull("The queue is full for your address. Try again in a few seconds.");
}
