import type { RunEvent } from "../../../src/core/events";
import { isLong, type Preset } from "../../../src/core/presets";
import type { ReadyRuntime, RunRequest } from "../../../src/core/request";
import type { RunOutcome } from "../../../src/core/result";
import type { Language } from "../../../src/core/languages";
import type { RuntimeId } from "../../../src/core/runtimes";

export interface Caller {
  address: string;
  /** An id that the browser made up. Callers without one count as one browser of their address. */
  browser?: string;
}

/** One request's hold on a run. Its id is what the API calls a run's id. */
export interface Ticket {
  id: string;
  caller: Caller;
  /** When it was last watched. */
  seenAt: number;
}

/** All that the scheduler needs to know of a request. The source is kept elsewhere, so that the state stays small. */
export interface RunSummary {
  /** Equal for requests that may share a run. Absent where the caller wants its own. */
  fingerprint?: string;
  language: Language;
  runtimes: RuntimeId[];
  preset: Preset;
  patient: boolean;
}

/** It keeps others waiting for longer than a quick run's first answer. */
export const isLongRun = ({ preset, patient }: RunSummary): boolean => patient || isLong(preset);

/** Runs of one kind take about as long as each other. */
export type RunKind = Preset | `patient ${Preset}`;

/** A run that waits or is under way. */
export interface Run extends RunSummary {
  id: string;
  /** Set for the reveal of a room. */
  roomId?: string;
  /** Set for a reveal that goes before the runs that wait. */
  goesNext: boolean;
  submittedAt: number;
  /** When there last was a worker that could take it. */
  possibleAt: number;
  tickets: Ticket[];
  /** How many tickets it has ever had. */
  requests: number;
  position?: number;
  attempt?: Attempt;
  /** Set once its worker has been asked to stop it. */
  stopMessage?: string;
}

export interface Attempt {
  worker: string;
  /** Whose turn it uses up. */
  caller: Caller;
  startedAt: number;
  /** Until its worker has claimed it, it can still go to another. After that, it never runs again. */
  claimed: boolean;
  /** The most runs that were under way at once on other cores of its machine. */
  beside?: number;
  /** A run waits that its worker could take. */
  othersWait: boolean;
}

/** What measures one run at a time: a slot of the server, or a `benchbook worker`. */
export interface Worker {
  id: string;
  /** Absent for a slot, since the server admits only what it can run. */
  runtimes?: ReadyRuntime[];
  /** Set where it keeps to some of its machine's cores. */
  place?: { machine: string; cores: number[] };
  /** Its last heartbeat. A slot needs none. */
  seenAt?: number;
  /** It is shutting down, and takes no more. */
  isLeaving?: boolean;
}

export interface Totals {
  requests: number;
  /** The requests that joined another's run. */
  joined: number;
  started: number;
  ended: Partial<Record<RunOutcome["status"], number>>;
  waitedSeconds: number;
  ranSeconds: number;
}

/** Plain data, so that it can live in memory or in Valkey. */
export interface SchedulerState {
  /** In order of arrival. */
  runs: Run[];
  workers: Worker[];
  /** The addresses and browsers that have runs, the one whose turn is next first. */
  rotation: string[];
  lastWasReveal: boolean;
  /** How long a run takes while others wait. */
  usualSeconds: Partial<Record<RunKind, number>>;
  totals: Totals;
}

export const initialState = (): SchedulerState => ({
  runs: [],
  workers: [],
  rotation: [],
  lastWasReveal: false,
  usualSeconds: {},
  totals: { requests: 0, joined: 0, started: 0, ended: {}, waitedSeconds: 0, ranSeconds: 0 },
});

/** What the scheduler asks of whoever keeps the events and reaches the workers. */
export type Effect =
  | { type: "open"; run: string; request: RunRequest }
  | { type: "issue"; run: string; ticket: string }
  /** With `only`, it is the `done` of a ticket that leaves a run to others. */
  | { type: "append"; run: string; event: RunEvent; only?: string }
  | { type: "start"; run: string; worker: string }
  | { type: "stop"; run: string }
  /** Its attempt's `othersWait` has changed. */
  | { type: "notify"; run: string }
  | { type: "close"; run: string; tickets: string[] }
  | { type: "dismiss"; worker: string };

export function runOn(state: SchedulerState, worker: string): Run | undefined {
  return state.runs.find(({ attempt }) => attempt?.worker === worker);
}

export function canTake(worker: Pick<Worker, "runtimes">, run: Pick<Run, "language" | "runtimes">): boolean {
  const has = (wanted: string): boolean =>
    worker.runtimes?.some(({ id, languages }) => id === wanted && languages.includes(run.language)) ?? true;
  return run.runtimes.every(has);
}
