import { randomUUID } from "node:crypto";
import { beginWait, QueueFull, requireCapacity, requireReserve } from "./capacity";
import type { Change } from "./change";
import { cancelled, stop } from "./endings";
import { canTake, isFree, lanesFor, laneOf, type Caller, type Run } from "./state";
import type { Summary } from "./summary";
import { joinChain, nameOf, offerJoinersTurn, settleTurns } from "./turns";
import { settleWorkers, start } from "./workers";

export interface Accepted {
  run: string;
  ticket: string;
  /** Set for a new run that must wait. */
  lane?: string;
}

/** Gives a ticket, for an equal run that is in flight or else for a new one. */
export function submit(change: Change, summary: Summary, caller: Caller): Accepted {
  const { fingerprint } = summary;
  const equal = fingerprint && change.named(fingerprint);
  if (!equal) {
    requireCapacity(change, caller);
    return open(change, summary, caller, fingerprint ? [fingerprint] : []);
  }
  change.board.totals.joined++;
  if (!equal.isShared) change.tell(equal, { type: "shared" });
  equal.isShared = true;
  offerJoinersTurn(change, equal, caller);
  return issue(change, equal, randomUUID());
}

/** Anyone may open a room, so only a few short reveals go next. The others take their caller's turn. */
export function submitNext(change: Change, summary: Summary, caller: Caller, roomId: string): Accepted {
  const names = [`room ${roomId}`, `host ${nameOf(caller)}`];
  const [earlier, hosted] = names.map((name) => change.named(name));
  if (hosted && hosted !== earlier)
    throw new QueueFull("You have a reveal under way in another room. Reset it, or let it end.");

  const others = change.board.reveals.filter((id) => id !== earlier?.id);
  const goesNext = !summary.isLong && others.length < change.settings.capacity.reveals;
  if (!goesNext) requireReserve(change, caller);
  // A reveal can outlive the web process that asked for it, and then its room cannot stop it.
  if (earlier) stop(change, earlier, cancelled("The room has begun another run."));
  const accepted = open(change, summary, caller, names, goesNext);
  // The run's own id leads to its events, but is no ticket, so it cannot stop it.
  change.effects.push({ type: "issue", run: accepted.run, ticket: accepted.run });
  return accepted;
}

/** Ends every change, and lists the last of its effects. */
export function settle(change: Change): void {
  settleTurns(change);
  settleWorkers(change);
  change.listMoves();
}

function open(change: Change, summary: Summary, caller: Caller, names: string[], goesNext = false): Accepted {
  const { board, records, now, settings } = change;
  const { request, needs, kind } = summary;
  const [id, firstTicket] = [randomUUID(), randomUUID()];
  const run: Run = { id, needs, kind, caller, names, submittedAt: now, holders: 0, firstTicket };
  records.set(`run:${id}`, run);
  for (const name of names) records.set(`name:${name}`, id);
  change.effects.push({ type: "open", run: id, request });
  const accepted = issue(change, run, firstTicket);

  const givesWay = summary.isLong && settings.giveWayMs > 0;
  if (givesWay) change.setTimer(`giveWay:${id}`, settings.giveWayMs);
  if (goesNext) board.reveals.push(id);
  else joinChain(change, run, givesWay ? "givingWay" : "ordinary");

  const idle = board.workers.find(
    (worker) => isFree(worker) && canTake(worker, needs) && lanesFor(board, worker).length === 0,
  );
  beginWait(change, run);
  if (idle) start(change, run, idle);
  return { ...accepted, lane: idle ? undefined : laneOf(needs) };
}

function issue(change: Change, run: Run, ticket: string): Accepted {
  run.holders++;
  change.board.totals.requests++;
  change.records.set(`ticket:${ticket}`, run.id);
  change.effects.push({ type: "issue", run: run.id, ticket });
  change.setTimer(`watcher:${ticket}`, change.settings.lapseMs);
  return { run: run.id, ticket };
}
