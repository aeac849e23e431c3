/** Which rows of a summary are baselines. A method as fast as its baseline also has a ratio of 1.00. */
import { groups, max, min, rollup } from "d3-array";
import type { Row } from "../reading";

/** What a row's cells say, as they were printed. */
export interface Standing {
  row: Row;
  /** The column Baseline, which few reports have. */
  declared: string;
  ratio: string;
  ratioDeviation: string;
  /** The standard deviation as a share of the mean, or 0. */
  noise: number;
}

const numberIn = (text: string): number => (/^\d+[.,]\d+$/.test(text) ? Number(text.replace(",", ".")) : NaN);

/** Half a step of a ratio's last digit, and a little more. */
const ROUNDING = 0.006;

const FAR_APART = 1.1;

const isExactlyOne = ({ ratio, ratioDeviation }: Standing): boolean =>
  numberIn(ratio) === 1 && numberIn(ratioDeviation) === 0;

/** Some versions divide each sample of the baseline by each other one, so that its own noise shows in both figures. */
function mayBeItsOwnRatio({ ratio, ratioDeviation, noise }: Standing): boolean {
  const deviation = Math.SQRT2 * noise;
  const isOtherDeviation =
    noise > 0 && Math.abs(numberIn(ratioDeviation) - deviation) > ROUNDING + deviation / 4;
  const excess = numberIn(ratio) - 1;
  const least = ratioDeviation === "" ? 0 : noise ** 2 / 2 - ROUNDING;
  return excess >= Math.max(least, 0) && excess <= 1.5 * noise ** 2 + ROUNDING && !isOtherDeviation;
}

/** Where the table leaves a tie, it gives none. */
export function baselinesAmong(standings: Standing[]): Row[] {
  const isDeclared = ({ declared, ratio }: Standing): boolean =>
    /^yes$/i.test(declared) || ratio === "baseline";
  if (standings.some((each) => isDeclared(each) || /^no$/i.test(each.declared)))
    return standings.filter(isDeclared).map(({ row }) => row);

  const printsExactOnes = standings.some((each) => isExactlyOne(each) && each.noise > ROUNDING);
  const candidatesIn = (rivals: Standing[]): Standing[] =>
    printsExactOnes || rivals.some(isExactlyOne)
      ? rivals.filter(isExactlyOne)
      : rivals.filter(mayBeItsOwnRatio);
  const groupsBy = (all: Standing[], keyOf: (row: Row) => unknown): Standing[][] =>
    groups(all, ({ row }) => JSON.stringify(keyOf(row))).map(([, group]) => group);

  const rated = standings.filter(({ ratio }) => ratio !== "");
  const ties = groupsBy(rated, (row) => [row.class, row.params, row.series]).flatMap((peers) => {
    const byCategory = groupsBy(peers, (row) => row.categories ?? []).map(candidatesIn);
    return byCategory.every(({ length }) => length > 0) ? byCategory : [candidatesIn(peers)];
  });

  // Rows far apart can both read 1.00 only against themselves in another job: the baseline is then a job.
  const meansOf = (tied: Standing[]): number[] => tied.map(({ row }) => row.mean ?? NaN);
  const hasJobs = new Set(rated.map(({ row }) => row.series)).size > 1;
  if (hasJobs && ties.some((tied) => max(meansOf(tied))! > min(meansOf(tied))! * FAR_APART)) return [];

  // A method is the baseline at all parameters and in all jobs, and a rival seldom ties with it in all.
  const methodOf = ({ row }: Standing): string => JSON.stringify([row.class, row.name]);
  const votes = rollup(ties.flat(), ({ length }) => length, methodOf);
  return ties.flatMap((tied) => {
    const most = max(tied, (each) => votes.get(methodOf(each)));
    const leaders = tied.filter((each) => votes.get(methodOf(each)) === most);
    return leaders.length === 1 ? leaders[0]!.row : [];
  });
}
