/** A long turn lends the cores to editors for as long as its guest does not need them. */
import type { Mode } from "../../src/core/result";
import type { Cpu } from "./cpu";
import type { Guest } from "./guest";
import { currentLaunch, type CaseHistory } from "./pacing";
import type { Activity } from "./process-state";
import type { Report } from "./report";
import type { RunHold } from "./run-hold";

/** What a guest must do for its turn to be lent. */
export type Leave = "sleep" | "leave-a-core";

interface Loan {
  cpu: Cpu;
  hold: RunHold;
  guest: Guest;
  leave: Leave;
  report: Report;
}

const SHARED_NOTE =
  "A compiler worked on another core while the program ran, so any time that it measured may be a little too long.";

/** A guest is watched for a while before anything is lent, and then closely. */
const LOOK_MILLISECONDS = { kept: 150, lent: 20 };
/** So often it is asked whether anybody still uses what is lent. */
const LOOKS_PER_REVIEW = 25;
/** Above what a runtime's own timers do, and below a loop of short sleeps, which is a measurement of the kernel. */
const ASLEEP = { cores: 0.03, wakeUpsPerSecond: 250 };
/** The kernel's accounts of a running thread lag by a tick. */
const SLACK_CORES = 0.3;
/** Of the turn so far, the share that a guest may lose by waiting for a core that it has lent. */
const WAITING_SHARE = 0.04;

/** When a guest wakes, an editor may keep a core for another 20 to 40 ms, which is nothing only to a long sample. */
const LONG_SAMPLE_MILLISECONDS = 1000;

/** Whether a case's measured turns may be lent while it sleeps. */
export function hasLongSamples(history: CaseHistory, mode: Mode): boolean {
  const { warmup, measure } = currentLaunch(history);
  const { cost = 0, operations = 0, nanoseconds = 0 } = measure.at(-1) ?? warmup.at(-1) ?? {};
  // With a fixture that sleeps before each call, all the calls would be timed in the moments after waking.
  const inCalls = cost * operations * (mode === "thrpt" ? 1e9 : 1);
  const length = Math.max(nanoseconds / 1e6, history.schedule.measure.milliseconds);
  return inCalls >= nanoseconds / 2 && length >= LONG_SAMPLE_MILLISECONDS;
}

/** Runs a task within a turn, and has the turn again when it returns. */
export async function lending<T>(
  { cpu, hold, guest, leave, report }: Loan,
  task: () => Promise<T>,
): Promise<T> {
  const lock = cpu.system.locks.turn;
  let isLent = false;
  let looks = 0;
  const start = performance.now();
  let waited = 0;
  let earlier: { at: number; activity?: Activity } | undefined;
  let timer = setTimeout(look, LOOK_MILLISECONDS.kept);

  function look(): void {
    const isWanted = isLent ? ++looks % LOOKS_PER_REVIEW > 0 || lock.isInUse : lock.need !== undefined;
    const latest =
      isWanted && hold.hasMachine
        ? { at: performance.now(), activity: cpu.system.activityOf(guest.process) }
        : undefined;
    let canLend = false;
    if (earlier?.activity && latest?.activity) {
      const [from, to] = [earlier.activity, latest.activity];
      // A compiler has several threads, and takes more than the core that was left.
      if (isLent) waited += Math.max(0, to.waitingMilliseconds - from.waitingMilliseconds);
      const room = roomLeft(from, to, latest.at - earlier.at);
      canLend = room !== undefined && waited <= (latest.at - start) * WAITING_SHARE;
      if (canLend && !isLent && room === "leave-a-core") report.note(SHARED_NOTE);
    }
    if (canLend && !isLent) hold.endTurn();
    // A failure ends the run through its signal.
    if (!canLend && isLent) hold.takeTurn("now").catch(() => {});
    [isLent, earlier] = [canLend, latest];
    timer = setTimeout(look, LOOK_MILLISECONDS[isLent ? "lent" : "kept"]);
  }

  function roomLeft(from: Activity, to: Activity, milliseconds: number): Leave | undefined {
    const rate = (count: keyof Activity): number => (to[count] - from[count]) / milliseconds;
    const running = rate("runningMilliseconds");
    // A thread that has ended takes its counts with it.
    if (running < 0) return undefined;
    if (running <= ASLEEP.cores && rate("wakeUps") * 1000 <= ASLEEP.wakeUpsPerSecond) return "sleep";
    const needed = running + rate("waitingMilliseconds");
    return leave === "leave-a-core" && needed <= cpu.cores.length - 1 + SLACK_CORES ? leave : undefined;
  }

  try {
    return await task();
  } finally {
    clearTimeout(timer);
    await hold.takeTurn("now");
  }
}
