import { runtimes } from "../../../src/core/runtimes";
import type { Change } from "./change";
import { end, serverFault } from "./endings";
import { forecast } from "./forecast";
import { laneOf, type Needs, type Run } from "./state";
import { waitingReveals } from "./turns";

/** A waiting run, as the order holds it. */
export interface Job {
  run: string;
  lane: string;
  /** It rises along the order. */
  score: number;
}

/** Some neighbours in the order, with the position of the first and the time at which they were read. */
export interface Page {
  jobs: Job[];
  position: number;
  at: number;
}

/** What holds the records and the order of the waiting runs: this process, or Valkey. */
export interface Ledger {
  /** Makes an edit and applies its effects, as one step. It may call `edit` several times, and the last one counts. */
  change<T>(edit: (change: Change) => T): Promise<T>;
  /** The first jobs after a score, or from a run on. */
  page(from: number | Omit<Job, "score">, count: number): Promise<Page>;
}

/** How many runs at the front are told each move. */
export const FRONT = 10;

export const labelOf = (needs: Needs): string => needs.runtimes.map((id) => runtimes[id].label).join(" and ");

/** Tells the runs of one page where they stand, and gives their jobs. */
export async function announce(ledger: Ledger, ...which: Parameters<Ledger["page"]>): Promise<Job[]> {
  const { jobs, position, at } = await ledger.page(...which);
  if (jobs.length === 0) return jobs;
  await ledger.change((change) => {
    for (const [index, { run: id, lane }] of jobs.entries()) {
      const run = change.run(id);
      // The process that ended or started it may have been lost before it could take the job away.
      if (!run?.priority) change.effects.push({ type: "order", run: id, lane });
      else if (isGivenUp(change, run)) end(change, run, noWorkerFor(run));
      else tellPosition(change, run, position + index, at);
    }
  });
  return jobs;
}

function isGivenUp({ board, now, settings }: Change, { needs, submittedAt }: Run): boolean {
  const since = board.lanes[laneOf(needs)]?.impossibleSince;
  return since !== undefined && now - Math.max(since, submittedAt) >= settings.giveUpMs;
}

const noWorkerFor = ({ needs }: Run) =>
  serverFault(`No worker that can run this on ${labelOf(needs)} is connected. Try again later.`);

function tellPosition(change: Change, run: Run, inOrder: number, at: number): void {
  const { board, now } = change;
  // A reveal that must let one run pass is last in the order until then.
  const reveal = waitingReveals(change).indexOf(run);
  const position = reveal < 0 ? inOrder : Math.min(inOrder, 2 * reveal + 1 + Number(board.lastWasReveal));
  if (run.told && (run.told.position === position || run.told.at > at)) return;
  run.told = { position, at };
  change.tell(run, { type: "queued", position, seconds: forecast(board, run, position, now) });
}
