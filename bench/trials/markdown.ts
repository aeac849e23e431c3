import { max, median } from "d3-array";
import { languageFacts } from "../../src/core/languages";
import { allGroups, isIn, type Group } from "./options";
import type { Timed } from "./run";

export const NOTHING = "–";

export function table(headings: string[], rows: (string | number)[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export const holdsOrMiss = (holds: boolean): string => (holds ? "holds" : "**MISS**");

export function standing(meetsMust: boolean, meetsGoal: boolean): string {
  return !meetsMust ? "**missed**" : meetsGoal ? "goal met" : "must met";
}

export const percent = (fraction: number): string => `${(fraction * 100).toFixed(1)}%`;

export const signedPercent = (fraction: number): string => `${fraction >= 0 ? "+" : ""}${percent(fraction)}`;

export function medianPercent(fractions: (number | undefined)[]): string {
  const middle = median(fractions);
  return middle === undefined ? NOTHING : percent(middle);
}

export const shareOf = (outcomes: boolean[]): number => outcomes.filter(Boolean).length / outcomes.length;

/** "9 of 10". */
export const countText = (outcomes: boolean[]): string =>
  outcomes.length > 0 ? `${outcomes.filter(Boolean).length} of ${outcomes.length}` : NOTHING;

/** The median, then the greatest: "4.2, 11.0". */
export const medianAndMost = (values: number[], digits: number): string =>
  values.length > 0 ? `${median(values)!.toFixed(digits)}, ${max(values)!.toFixed(digits)}` : NOTHING;

export function verdictText({ outcome, ratio, seconds, message }: Timed & { message?: string }): string {
  const figures = ratio
    ? `, ${ratio.value.toFixed(3)} (${ratio.low.toFixed(3)} to ${ratio.high.toFixed(3)})`
    : "";
  return `${outcome ?? `failed (${message})`}${figures} in ${seconds.toFixed(1)} s`;
}

export const missList = (misses: string[]): string =>
  [`Misses: ${misses.length}.`, ...misses.map((miss) => `- ${miss}`)].join("\n");

export const groupName = ({ language, set }: Group): string => `${languageFacts[language].label}, ${set}`;

/** The entries of each language and set that has any, and then all together. */
export function byGroup<Entry extends Group>(entries: Entry[]): [name: string, entries: Entry[]][] {
  const groups = allGroups
    .map((group): [string, Entry[]] => [groupName(group), entries.filter((entry) => isIn(entry, group))])
    .filter(([, own]) => own.length > 0);
  return groups.length > 1 ? [...groups, ["All", entries]] : groups;
}
