/**
 * Turns as priorities, so that no change looks at all the waiting runs.
 *
 * Addresses take turns in virtual time: an address's turns are a round apart, and a newcomer's first is half a round
 * after the latest turn that started. Browsers take turns within their address because only a browser's first run
 * holds a turn. Its others wait behind all turns, and each gets one when the run ahead of it ends.
 */
import type { Change } from "./change";
import { countWaiting, type Caller, type Run, type Tier } from "./state";

const ROUND = 2;

/** From first to last: a reveal, each tier's turns and then its runs without one, and the reveals that must wait. */
const REVEAL = 1;
const TURNS = 1_000_000;
const DEPTHS = 10_000;
const TIER_START: Record<Tier, number> = { ordinary: 2, givingWay: 2 + TURNS + DEPTHS };
/** BullMQ's highest priority. */
const LATER_REVEAL = 2 ** 21 - 1;

/** Half of a surrogate pair is replaced: as part of a key, it would make Valkey refuse a whole batch of changes. */
export const nameOf = ({ address, browser = "" }: Caller): string =>
  `${address} ${Buffer.from(browser).toString()}`;

/** Puts a run behind its browser's others. */
export function joinChain(change: Change, run: Run, tier: Tier): void {
  const last = `last:${tier} ${nameOf(run.caller)}` as const;
  const ahead = change.run(change.records.get(last));
  run.chain = { tier, ahead: ahead?.id, depth: ahead?.chain ? ahead.chain.depth + 1 : 0 };
  change.records.set(last, run.id);
  if (ahead?.chain) ahead.chain.behind = run.id;
  else offerTurn(change, run, run.caller.address);
}

export function leaveChain(change: Change, run: Run): void {
  if (!run.chain) return;
  const { tier } = run.chain;
  const [ahead, behind] = [change.run(run.chain.ahead), change.run(run.chain.behind)];
  const last = `last:${tier} ${nameOf(run.caller)}` as const;
  if (ahead?.chain) ahead.chain.behind = behind?.id;
  if (behind?.chain) behind.chain.ahead = ahead?.id;
  else if (ahead) change.records.set(last, ahead.id);
  else change.records.delete(last);
  if (behind && !ahead) offerTurn(change, behind, behind.caller.address);
}

/** A shared run starts at the earliest turn of any who hold it. */
export function offerJoinersTurn(change: Change, run: Run, caller: Caller): void {
  const hasOwnRun = run.chain && change.records.get(`last:${run.chain.tier} ${nameOf(caller)}`);
  if (!hasOwnRun) offerTurn(change, run, caller.address);
}

/** Gives a waiting run this address's next turn, unless it has an earlier one. */
function offerTurn(change: Change, run: Run, address: string): void {
  if (!run.chain || run.attempt) return;
  const key = `turns:${run.chain.tier} ${address}` as const;
  const { latest = -ROUND, held = 0 } = change.records.get(key) ?? {};
  const time = Math.max(change.board.turnTime[run.chain.tier] + ROUND / 2, latest + ROUND);
  if (run.turn && run.turn.time <= time) return;
  giveUpTurn(change, run);
  change.records.set(key, { latest: time, held: held + 1 });
  run.turn = { address, time };
  if (run.priority) change.setPriority(run, priorityOf(run));
}

export function giveUpTurn({ records }: Change, run: Run): void {
  const { chain, turn } = run;
  if (!chain || !turn) return;
  delete run.turn;
  const key = `turns:${chain.tier} ${turn.address}` as const;
  const turns = records.get(key);
  if (!turns || --turns.held === 0) records.delete(key);
  // Stopping a run and asking again must not send an address ever further back.
  else if (!run.attempt && turns.latest === turn.time) turns.latest -= ROUND;
}

/** Past the end of a range, which takes days without one idle moment, runs go in order of arrival. */
export function priorityOf({ chain, turn }: Run): number {
  if (!chain) return LATER_REVEAL;
  const offset = turn ? Math.min(turn.time, TURNS - 1) : TURNS + Math.min(chain.depth, DEPTHS - 1);
  return TIER_START[chain.tier] + offset;
}

export function useTurn({ board }: Change, { chain, turn }: Run): void {
  board.lastWasReveal = !chain;
  if (chain && turn) board.turnTime[chain.tier] = Math.max(board.turnTime[chain.tier], turn.time);
}

export function waitingReveals(change: Change): Run[] {
  return change.board.reveals.flatMap((id) => change.run(id) ?? []).filter(({ attempt }) => !attempt);
}

/** Follows every change. */
export function settleTurns(change: Change): void {
  const { board } = change;
  // Anyone may open a room, so reveals take every second turn at most.
  for (const [index, reveal] of waitingReveals(change).entries())
    change.setPriority(reveal, index === 0 && !board.lastWasReveal ? REVEAL : LATER_REVEAL);
  if (countWaiting(board) === 0 && !board.workers.some(({ busy }) => busy))
    board.turnTime = { ordinary: 0, givingWay: 0 };
}
