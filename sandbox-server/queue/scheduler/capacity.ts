import type { Change } from "./change";
import { countIn, countWaiting, laneOf, type Caller, type Run } from "./state";
import { nameOf, priorityOf } from "./turns";

export class QueueFull extends Error {}

const FULL = "The queue is full. Try again in a few seconds.";

const countersOf = (caller: Caller) => [`waiting:${caller.address}`, `waiting:${nameOf(caller)}`] as const;

/** Throws if this caller may not add a run. Joining a run uses no capacity. */
export function requireCapacity({ board, records, settings: { capacity } }: Change, caller: Caller): void {
  const [fromAddress = 0, fromBrowser = 0] = countersOf(caller).map((key) => records.get(key));
  if (caller.browser && fromBrowser >= capacity.browser)
    throw new QueueFull(`You have ${fromBrowser} runs waiting already. Stop one, or let one start.`);
  if (countWaiting(board) >= capacity.all) throw new QueueFull(FULL);
  if (fromAddress >= capacity.address || (!caller.browser && fromBrowser >= capacity.unnamed))
    throw new QueueFull("The queue is full for your address. Try again in a few seconds.");
}

/** A reveal may use the reserve, so a class that fills the queue cannot keep its instructor out. */
export function requireReserve({ board, records, settings: { capacity } }: Change, caller: Caller): void {
  const fromAddress = records.get(countersOf(caller)[0]) ?? 0;
  const beyond = Math.max(countWaiting(board) - capacity.all, fromAddress - capacity.address);
  if (beyond >= capacity.reserve) throw new QueueFull(FULL);
}

export function beginWait(change: Change, run: Run): void {
  count(change, run, 1);
  change.setPriority(run, priorityOf(run));
}

export function endWait(change: Change, run: Run): void {
  count(change, run, -1);
  change.setPriority(run, undefined);
}

function count({ board, records }: Change, { caller, needs, kind }: Run, step: 1 | -1): void {
  for (const key of countersOf(caller)) {
    const waiting = (records.get(key) ?? 0) + step;
    if (waiting > 0) records.set(key, waiting);
    else records.delete(key);
  }
  const lane = (board.lanes[laneOf(needs)] ??= { needs, waiting: {} });
  lane.waiting[kind] = (lane.waiting[kind] ?? 0) + step;
  if (countIn(lane) === 0) delete board.lanes[laneOf(needs)];
}
