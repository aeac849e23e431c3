/** Finds out what each method returns, in processes of their own, while nothing is being measured. */
import { group } from "d3-array";
import { returnedSchema, type Returned } from "../../src/core/result";
import { WaitTimeout, within } from "../within";
import type { FirstCall, Launch } from "./adapter";
import type { Guest } from "./guest";
import type { ScheduledCase } from "./plan";
import { RunError } from "./run-error";
import type { RunScope } from "./run-scope";

/** Each method is called this often, since random input or the clock would make equal methods differ. */
const ROUNDS = 3;
/** For one set-up and call. A slower method has no value on show, and its verdicts say so. */
const CALL_SECONDS = 3;
/** No further call is begun once this much time has gone, and so much more for each case. */
const BUDGET_MILLISECONDS = { run: 4000, case: 100 };
/** The verdicts must not be lost to the run's time limit. */
const RESERVE_MILLISECONDS = 20_000;

const replySchema = returnedSchema.omit({ varies: true });

export async function reportReturnedValues(cases: ScheduledCase[], scope: RunScope): Promise<void> {
  const caller = new Caller(scope);
  const budget = BUDGET_MILLISECONDS.run + BUDGET_MILLISECONDS.case * cases.length;
  const end = Math.max(RESERVE_MILLISECONDS, scope.deadline.remainingMilliseconds - budget);
  const calls = cases.flatMap(({ info, firstCall }) =>
    firstCall ? { ...firstCall, id: info.id, replies: [] as (Returned | undefined)[] } : [],
  );

  for (const [, together] of group(calls, ({ launch }) => launch)) {
    for (let round = 1; round <= ROUNDS; round++) {
      if (round === ROUNDS && together.some((call) => call.differsByProcess)) await caller.close();
      for (const call of together.filter(({ replies }) => isComparable(replies))) {
        if (scope.deadline.remainingMilliseconds > end) call.replies.push(await caller.call(call));
      }
    }
  }
  await caller.close();

  for (const { id, replies } of calls) {
    if (replies[0]) scope.report.emit({ type: "returned", case: id, returned: valueOf(replies[0], replies) });
  }
}

const isComparable = (replies: (Returned | undefined)[]): boolean =>
  replies.every((reply) => reply?.digest !== undefined && reply.digest === replies[0]?.digest);

function valueOf(first: Returned, replies: (Returned | undefined)[]): Returned {
  if (isComparable(replies)) return replies.length > 1 ? first : { text: first.text };
  return { text: first.text, ...(replies.length > 1 && replies.at(-1) && { varies: true }) };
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
      const reply = await within(
        "a method's value",
        CALL_SECONDS,
        scope.signal,
        () => guest.ask(question),
        scope.deadline.stopwatch,
      );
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
