import { isLongRun, type Caller, type SchedulerState, type Run } from "./state";

export interface Turn {
  run: Run;
  caller: Caller;
}

/** A caller's two places in the rotation: its address's, and its browser's within that address. */
const namesOf = ({ address, browser = "" }: Caller): [string, string] => [address, `${address} ${browser}`];

export const isSameCaller = (one: Caller, other: Caller): boolean =>
  one.address === other.address && one.browser === other.browser;

export function sendToBack(state: SchedulerState, caller: Caller): void {
  const names = namesOf(caller);
  state.rotation = [...state.rotation.filter((name) => !names.includes(name)), ...names];
}

/** Newcomers join at the back, and those with no run are forgotten. */
export function updateRotation(state: SchedulerState): void {
  const present = new Set(
    state.runs.flatMap(({ tickets }) => tickets.flatMap(({ caller }) => namesOf(caller))),
  );
  state.rotation = [...new Set([...state.rotation.filter((name) => present.has(name)), ...present])];
}

/** The order in which the waiting runs will start, unless more arrive. */
export function waitingOrder(state: SchedulerState, now: number, giveWayMs: number): Turn[] {
  const waiting = state.runs.filter(({ attempt }) => !attempt);
  const ordinary = waiting.filter(({ goesNext }) => !goesNext);
  const givesWay = (run: Run): boolean => isLongRun(run) && now - run.submittedAt < giveWayMs;
  const order = inRotation(state, [ordinary.filter((run) => !givesWay(run)), ordinary.filter(givesWay)]);

  // Anyone may open a room, so reveals take every second turn at most.
  const reveals = waiting.filter(({ goesNext }) => goesNext);
  for (const [index, run] of reveals.entries())
    order.splice(2 * index + Number(state.lastWasReveal), 0, { run, caller: { address: "" } });
  return order;
}

/** Addresses take turns, and within an address its browsers do. A shared run gets the earliest turn of any holder. */
function inRotation(state: SchedulerState, tiers: Run[][]): Turn[] {
  const places = new Map(state.rotation.map((name, place) => [name, { place }]));
  const placesOf = (caller: Caller) => {
    const [address, browser] = namesOf(caller).map((name) => places.get(name));
    return { address: address ?? { place: 0 }, browser: browser ?? { place: 0 } };
  };
  let back = state.rotation.length;
  const served = ({ address, browser }: ReturnType<typeof placesOf>): void => {
    address.place = browser.place = back++;
  };
  for (const { attempt } of state.runs) if (attempt) served(placesOf(attempt.caller));

  const order: Turn[] = [];
  for (const runs of tiers) {
    let claims = runs.flatMap((run) =>
      run.tickets.map(({ caller }) => ({ run, caller, ...placesOf(caller) })),
    );
    while (claims.length > 0) {
      const first = claims.reduce((best, claim) =>
        (claim.address.place - best.address.place || claim.browser.place - best.browser.place) < 0
          ? claim
          : best,
      );
      order.push(first);
      served(first);
      claims = claims.filter(({ run }) => run !== first.run);
    }
  }
  return order;
}
