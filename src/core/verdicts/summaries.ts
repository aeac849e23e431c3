/** One sentence for many verdicts: the fastest of several, and how a race goes across sizes. */
import { extent, groups, least, pairs, rollup, sort } from "d3-array";
import { listed } from "../format";
import type { Case, Result } from "../result";
import { intervalOf } from "../statistics/estimate";
import { asTime } from "../statistics/timings";
import { sweepOf, withoutParam, type Sweep } from "../sweep";
import { agreementOf } from "./answers";
import { compareCases, tookTurns, type Comparison } from "./compare";
import { unequalConditions } from "./conditions";
import { fastestOf, namedRaces, type NamedRace } from "./named-races";
import { caseKey } from "../identity";
import { formatRatio } from "./words";

/** How a race ended. */
interface Standing {
  race: NamedRace;
  /** The fastest and those that cannot be told from it. Empty where some pair has no verdict. */
  leaders: string[];
  /** Each other rival against the fastest. */
  duels: (Comparison & { pair: [Case, Case] })[];
}

/** Each is without its last full stop, and is text and never markup. */
export function summariesOf(result: Result, races = namedRaces(result)): string[] {
  if (races.length === 0) return [];
  const standings = races.map(standingOf);
  const sweeps = rollup(result.cases, sweepOf, (item) => item.class);
  const sweepIn = ({ race }: Standing): Sweep | undefined => sweeps.get(race.cases[0]!.class);
  const sameButForSize = (standing: Standing): string =>
    JSON.stringify(
      standing.race.cases.map((item) => caseKey(withoutParam(item, sweepIn(standing)?.param))).sort(),
    );

  return groups(standings, sameButForSize).flatMap(([, group]) => {
    const sweep = sweepIn(group[0]!);
    const text = sweep && group.length > 1 ? acrossSizes(group, sweep) : fastestText(group[0]!);
    return text ? text + reservations(group, result) : [];
  });
}

function standingOf(race: NamedRace): Standing {
  const fastest = fastestOf(race);
  const duels = race.cases
    .filter((item) => item !== fastest)
    .map((item) => ({
      ...compareCases(item, fastest, tookTurns(item, fastest)),
      pair: [item, fastest] as [Case, Case],
    }));
  // A noisy case at the top beats nobody, but the one that is surest to be fast may.
  const surest = least(race.cases, slowestTimeOf)!;
  const isBeaten = (item: Case): boolean =>
    [fastest, surest].some((rival) => compareCases(item, rival, tookTurns(item, rival)).outcome === "slower");
  const isJudged = duels.every(({ outcome }) => outcome === "slower" || outcome === "indistinguishable");
  const leaders = race.cases.filter((item) => isJudged && !isBeaten(item)).map(race.nameOf);
  return { race, leaders, duels };
}

function slowestTimeOf(item: Case): number {
  const { low = 0, high = Infinity } = intervalOf(item) ?? {};
  return Math.max(asTime(item, low), asTime(item, high));
}

const fieldOf = ({ cases, isWhole }: NamedRace): string =>
  `the ${cases.length}${isWhole ? "" : " that could be compared"}`;

/** A race of two needs none: its verdict says it all. */
function fastestText({ race, leaders }: Standing): string | undefined {
  const { length } = race.cases;
  if (length === 2 || leaders.length === 0) return undefined;
  if (leaders.length === length) return `${race.prefix()}None of ${fieldOf(race)} is clearly the fastest`;
  if (leaders.length === 1) return `${race.prefix()}${leaders[0]} is the fastest of ${fieldOf(race)}`;
  return `${race.prefix()}The fastest of ${fieldOf(race)} is ${either(leaders)}`;
}

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });
const either = (names: string[]): string => alternatives.format(names);

/** More sizes in a row than this are given as a range. */
const MOST_LISTED = 3;

function acrossSizes(group: Standing[], { param, values }: Sweep): string {
  const sizeOf = ({ race }: Standing): string => race.cases[0]!.params[param] ?? "";
  const rising = sort(group, (standing) => Number(sizeOf(standing)));

  const outcomeKey = ({ race, leaders }: Standing): string => JSON.stringify([race.isWhole, leaders]);
  const stretches: Standing[][] = [];
  for (const standing of rising) {
    const last = stretches.at(-1);
    if (last && outcomeKey(last[0]!) === outcomeKey(standing)) last.push(standing);
    else stretches.push([standing]);
  }
  const parts = stretches.map((stretch) => {
    const sizes = stretch.map(sizeOf);
    // A range would also speak for a size at which these rivals did not all finish.
    const span = values.indexOf(Number(sizes.at(-1))) - values.indexOf(Number(sizes[0])) + 1;
    const where =
      sizes.length > MOST_LISTED && span === sizes.length ? `${sizes[0]} to ${sizes.at(-1)}` : listed(sizes);
    return `${stretchText(stretch)} at ${param}=${where}`;
  });

  const won = rising.filter(({ leaders }) => leaders.length === 1);
  const crossovers = pairs(won)
    .filter(([one, next]) => one.leaders[0] !== next.leaders[0])
    .map(([one, next]) => `between ${param}=${sizeOf(one)} and ${sizeOf(next)}`);
  const crossing = crossovers.length > 0 ? `. The lead changes ${crossovers.join(", and ")}` : "";
  return group[0]!.race.prefix(param) + parts.join("; ") + crossing;
}

function stretchText(stretch: Standing[]): string {
  const { race, leaders, duels } = stretch[0]!;
  const { length } = race.cases;
  if (leaders.length === 0) return "there is no verdict";
  if (leaders.length === length)
    return length === 2
      ? `${listed(leaders)} show no clear difference`
      : `none of ${fieldOf(race)} is clearly the fastest`;
  if (length > 2) return `${either(leaders)} is the fastest of ${fieldOf(race)}`;

  const ratios = stretch.flatMap((standing) => standing.duels[0]!.ratio ?? []);
  const ends = extent(ratios, ({ value }) => value).map((end) => ratios.find(({ value }) => value === end));
  const figures = new Set(ends.flatMap((ratio) => (ratio ? formatRatio(ratio).value : [])));
  const times = ratios.length === stretch.length ? `${[...figures].join(" to ")} times ` : "";
  return `${leaders[0]} is ${times}faster than ${race.nameOf(duels[0]!.pair[0])}`;
}

/** A summary may be all that is read, so it repeats in short what its verdicts object to. */
function reservations(group: Standing[], { answersDiffer }: Result): string {
  const duels = group.flatMap(({ race, duels }) => duels.map(({ pair }) => ({ race, pair })));
  const agreements = new Set(duels.map(({ pair }) => agreementOf(...pair)));
  const isUnequal = duels.some(
    ({ race, pair }) =>
      unequalConditions(pair, [race.nameOf(pair[0]), race.nameOf(pair[1])]).flat().length > 0,
  );
  const isMeant = answersDiffer && group[0]!.race.across !== "series";
  return [
    isUnequal && ". They did not all run under the same conditions",
    agreements.has("different") && !isMeant && ". They do not all return the same answer",
  ]
    .filter(Boolean)
    .join("");
}
