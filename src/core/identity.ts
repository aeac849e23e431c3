/** What makes two cases the same one. It is never their label, their id or their position. */
import type { CaseInfo } from "./result";

/** The series of a run that measures two versions together. */
export const [OLD, NEW] = ["old", "new"];

/** The mode and the parameters, in whatever order those were declared. */
export function settingKey({ mode, unit, params }: CaseInfo): string {
  return JSON.stringify([mode, unit, Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1))]);
}

/** Equal for one benchmark at the same parameters, in any series and any run. */
export const workOf = (item: CaseInfo): string => JSON.stringify([item.class, item.name, settingKey(item)]);

/** Equal for the same case in two runs. */
export const caseKey = (item: CaseInfo): string => JSON.stringify([workOf(item), item.series]);

/** A class without its type arguments. */
export const genericClassOf = (item: Pick<CaseInfo, "class">): string => item.class.split("<")[0]!;

/** The series of "old and new together", and those of two imported files. */
export function areVersions(...pair: [CaseInfo, CaseInfo]): boolean {
  const versions = pair.map(({ series }) => series?.split(", ")[0]).sort();
  return [`${NEW},${OLD}`, "after,before"].includes(versions.join());
}
