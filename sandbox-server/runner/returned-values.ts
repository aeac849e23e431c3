/** Finds out what each method returns, in processes of their own, once all measuring has ended. */
import { returnedSchema, type Returned } from "../../src/core/result";
import { WaitTimeout, within } from "../within";
import type { FirstCall, Launch } from "./adapter";
import type { Guest } from "./guest";
import type { ScheduledCase } from "./plan";
import { RunError } from "./run-error";
import type { RunScope } from "./run-scope";

/** A value counts only if it comes this many times. Random input or the clock would make equal methods differ. */
const CALLS = 3;
/** For one set-up and call. A slower method has no value on show, and its verdicts say so. */
const CALL_SECONDS = 3;
/** No further case is begun once this much time has gone, and so much more for each case. */
const BUDGET_MILLISECONDS = { run: 4000, case: 100 };
/** The verdicts must not be lost to the run's time limit. */
const RESERVE_MILLISECONDS = 20_000;

const replySchema = returnedSchema.omit({ varies: true });

export async function reportReturnedValues(cases: ScheduledCase[], scope: RunScope): Promise<void> {
  const caller = new Caller(scope);
  const budget = BUDGET_MILLISECONDS.run + BUDGET_MILLISECONDS.case * cases.length;
  const end = Math.max(RESERVE_MILLISECONDS, scope.deadline.remainingMilliseconds - budget);
  for (const { info, firstCall } of cases) {
    if (scope.deadline.remainingMilliseconds <= end) break;
    const returned = firstCall && (await returnedBy(firstCall, caller));
    if (returned) scope.report.emit({ type: "returned", case: info.id, returned });
  }
  await caller.close();
}

async function returnedBy(firstCall: FirstCall, caller: Caller): Promise<Returned | undefined> {
  const first = await caller.call(firstCall);
  for (let call = 1; first?.digest !== undefined && call < CALLS; call++) {
    const next = await caller.call(firstCall);
    if (!next) return { text: first.text };
    if (next.digest !== first.digest) return { text: first.text, varies: true };
  }
  return first;
}

/** Keeps one process at a time. One that fails or hangs costs only the value that it was asked for. */
class Caller {
  private current?: { launch: Launch; guest: Guest };

  constructor(private readonly scope: RunScope) {}

  async call({ launch, question }: FirstCall): Promise<Returned | undefined> {
    const { scope } = this;
    try {
      if (this.current?.launch !== launch) await this.close();
      const { guest } = (this.current ??= { launch, guest: await scope.startQuietly(launch) });
      const reply = await within("a method's value", CALL_SECONDS, scope.signal, () => guest.ask(question));
      return replySchema.safeParse(reply).data;
    } catch (error) {
      await this.close();
      if (scope.signal.aborted || !(error instanceof RunError || error instanceof WaitTimeout)) throw error;
      return undefined;
    }
  }

  async close(): Promise<void> {
    await this.current?.guest.close();
    this.current = undefined;
  }
}
