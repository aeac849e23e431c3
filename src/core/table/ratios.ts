/** The table's ratios: the pairs and the figures of the verdicts. */
import { groups } from "d3-array";
import { emptyResult } from "../reducer";
import type { Case, Result } from "../result";
import { reciprocal } from "../statistics/ratio";
import { compareCases, isDifference, tookTurns, type Comparison } from "../verdicts/compare";
import { namedRaces, referenceOf, type NamedRace } from "../verdicts/named-races";
import { formatRatio } from "../verdicts/words";
import type { Cell, Column } from "./columns";

/** What decides, beside the cases themselves, which of them get a verdict. */
export type RunFacts = Pick<Result, "preset" | "imported">;

const NOTE =
  "A ratio is the greater of two means over the lesser; it is unclear where its interval includes 1.";

/** A column for each thing that rivals differ in, since a case can have a rival in each. */
export function ratioColumns(cases: Case[], { preset, imported }: RunFacts): Column[] {
  const races = namedRaces({ ...emptyResult, preset, imported, cases });
  return groups(races, ({ across, param }) => `${across} ${param}`).map(([, alike]) => ratioColumn(alike));
}

/** The heading names the reference if all races have the same. If not, each cell does. */
function ratioColumn(races: NamedRace[]): Column {
  const names = new Set(races.map((race) => race.nameOf(referenceOf(race))));
  const [shared] = names.size === 1 ? names : [];
  const cells = new Map<Case, Cell>();
  for (const race of races) {
    const reference = referenceOf(race);
    for (const item of race.cases.filter((each) => each !== reference)) {
      const comparison = compareCases(item, reference, tookTurns(item, reference));
      const against = `${isDifference(comparison) ? "than" : "against"} ${race.nameOf(reference)}`;
      cells.set(item, { text: ratioText(comparison), detail: shared === undefined ? against : undefined });
    }
    cells.set(reference, { text: "reference" });
  }
  const heading = { text: "Ratio", detail: shared && `to ${shared}` };
  return { heading, side: "right", note: NOTE, cellOf: (item) => cells.get(item) };
}

function ratioText({ outcome, ratio }: Comparison): string {
  const times = ratio && `${formatRatio(ratio.value < 1 ? reciprocal(ratio) : ratio).value}×`;
  if (outcome === "faster" || outcome === "slower") return times ? `${times} ${outcome}` : outcome;
  if (outcome === "indistinguishable") return times ? `${times}, unclear` : "unclear";
  return "no verdict";
}
