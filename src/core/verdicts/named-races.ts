/** The races of a finished result, with the names that sentences use. */
import { least } from "d3-array";
import { methodNamer, settingsNamer } from "../case-names";
import type { Case, Result } from "../result";
import { isMeasured } from "../statistics/timings";
import { withoutParam } from "../sweep";
import { timeOf } from "./compare";
import { racesOf, type Race } from "./races";

export interface NamedRace extends Race<Case> {
  /** False where a rival is left out because it failed, or has only an order of magnitude. */
  isWhole: boolean;
  /** What tells a rival from the others. */
  nameOf(item: Case): string;
  /** What the rivals share and other cases do not, such as "size=10: ". */
  prefix(hiddenParam?: string): string;
}

/** A race waits for all its cases, so that no verdict is taken back. */
export function namedRaces(result: Result): NamedRace[] {
  if (result.preset === "smoke") return [];
  const methodName = methodNamer(result.cases);
  const settingsOf = settingsNamer(result.cases);

  return racesOf(result.cases, result.imported !== undefined)
    .filter(({ cases }) => cases.every(({ status }) => status !== "running"))
    .map((race) => ({ ...race, entered: race.cases, cases: race.cases.filter(isMeasured) }))
    .filter(({ cases }) => cases.length > 1)
    .map(({ across, param, cases, entered }) => ({
      isWhole: cases.length === entered.length,
      across,
      param,
      cases,
      nameOf(item) {
        if (param !== undefined) return `${param}=${item.params[param]}`;
        return across === "series" ? (item.series ?? "default") : methodName(item);
      },
      prefix(hiddenParam) {
        const first = withoutParam(withoutParam(cases[0]!, param), hiddenParam);
        const shared = [
          ...(across === "series" || across === "values" ? [methodName(first)] : []),
          ...settingsOf(across === "series" ? { ...first, series: undefined } : first),
        ];
        return shared.length > 0 ? `${shared.join(", ")}: ` : "";
      },
    }));
}

export const fastestOf = ({ cases }: Race<Case>): Case => least(cases, timeOf)!;

/** The declared baseline; else the first of two, or the first series; else the fastest. */
export function referenceOf(race: Race<Case>): Case {
  const { across, cases } = race;
  const baseline = across === "methods" ? cases.find((item) => item.baseline) : undefined;
  return baseline ?? (across === "series" || cases.length === 2 ? cases[0]! : fastestOf(race));
}
