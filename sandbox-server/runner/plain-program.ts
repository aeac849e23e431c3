import type { RunOutcome } from "../../src/core/result";
import { unusedName } from "../../src/core/case-names";
import type { PlainProgram } from "./adapter";
import type { GuestNotification } from "./guest";
import { RunError } from "./run-error";
import type { RunScope } from "./run-scope";

/** A sweep over x makes a case of each point, and those cost nothing to run. */
const MAX_CHARTED_CASES = 1000;

/** Runs a `main` to its end in one turn, since it may be timing something. Editors get only a core that it leaves free. */
export async function runPlainProgram(
  { launch }: PlainProgram,
  series: string | undefined,
  scope: RunScope,
): Promise<RunOutcome> {
  const { report } = scope;
  const charted = new Map<string, { id: string; count: number }>();
  const ids = new Set(report.result.cases.map(({ id }) => id));

  function chart({ name, unit, x, value }: Extract<GuestNotification, { type: "point" }>): void {
    const key = JSON.stringify([name, unit, x]);
    let known = charted.get(key);
    if (!known) {
      if (ids.size >= MAX_CHARTED_CASES) {
        const message = `The code charted too many different names and x values. The limit is ${MAX_CHARTED_CASES}.`;
        throw new RunError({ status: "limit", limit: "cases", message });
      }
      const params: Record<string, string> = x === undefined ? {} : { x: String(x) };
      known = { id: unusedName(x === undefined ? name : `${name}(x=${x})`, ids), count: 0 };
      charted.set(key, known);
      report.emit({
        type: "cases",
        cases: [{ id: known.id, class: "", name, mode: "reported", params, series, unit }],
      });
    }
    const place = { case: known.id, launch: 0, stage: "measure", index: known.count++ } as const;
    report.emit({ type: "sample", ...place, value, operations: 1, nanoseconds: 0 });
  }

  report.phase("starting");
  const guest = await scope.boot(launch, {
    notified: (notification) => notification.type === "point" && chart(notification),
  });
  guest.freeze();
  const { suspensions } = guest.claim;
  if (series !== undefined) report.printed(`── ${series} ──\n`);
  try {
    await scope.turn(() => {
      report.phase("running");
      guest.thaw();
      for (const command of launch.opening) guest.send(command);
      return scope.lending(guest, "leave-a-core", () => guest.finished());
    });
  } catch (error) {
    if (scope.signal.aborted || !(error instanceof RunError)) throw error;
    return error.outcome;
  }
  if (guest.claim.suspensions > suspensions)
    report.note("The program was suspended for a while, so any time that it measured may be too long.");
  for (const { id } of charted.values())
    report.emit({ type: "case-ended", case: id, outcome: { status: "ok" } });
  return { status: "ok" };
}
