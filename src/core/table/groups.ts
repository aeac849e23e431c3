import { groups, sort } from "d3-array";
import type { Case } from "../result";
import { racesOf } from "../verdicts/races";

/**
 * Each case once, beside its rivals, in the order of the result. A case in several races stands in the first, so
 * the series of one benchmark come together before the methods do. Cases without a rival share a group by unit.
 */
export function groupsOf(cases: Case[], isImported: boolean): Case[][] {
  const placed = new Set<Case>();
  const rivals = racesOf(cases, isImported).flatMap((race) => {
    const free = race.cases.filter((item) => !placed.has(item));
    if (free.length < 2) return [];
    for (const item of free) placed.add(item);
    return [free];
  });
  const alone = cases.filter((item) => !placed.has(item));
  const rest = groups(alone, ({ mode, unit }) => `${mode} ${unit}`).map(([, members]) => members);
  const places = new Map(cases.map((item, place) => [item, place]));
  return sort([...rivals, ...rest], ([first]) => places.get(first!));
}
