/** A file may hold far more cases than a chart can, so it is shown a part at a time. */
import { groups, range } from "d3-array";
import { groupsBy } from "../groups";
import { remembered } from "../remembered";
import type { Case, Result } from "../result";

/** As many cases as a live run may have. More fit neither a chart nor a screen. */
const MOST_SHOWN = 100;

/** With only the cases whose ids hold all the words of the filter. */
export function filtered(result: Result, filter = ""): Result {
  const words = filter.toLowerCase().match(/\S+/g);
  if (!words) return result;
  const matches = (id: string): boolean => words.every((word) => id.includes(word));
  return { ...result, cases: result.cases.filter(({ id }) => matches(id.toLowerCase())) };
}

/** Each case is in one part, and there is always a part. Cases that are compared stay together where they fit. */
export function partsOf(cases: Case[]): [Case[], ...Case[][]] {
  return [...eachPartOf(cases)] as [Case[], ...Case[][]];
}

export function firstPartOf(result: Result): Result {
  const [cases = []] = eachPartOf(result.cases);
  return { ...result, cases };
}

function* eachPartOf(cases: Case[]): Generator<Case[]> {
  const part: Case[] = [];
  for (const piece of piecesOf(cases, BONDS)) {
    if (part.length + piece.length > MOST_SHOWN) yield part.splice(0);
    part.push(...piece);
  }
  yield part;
}

const paramsText = remembered((params: Case["params"]) => JSON.stringify(params));

/** From the first that is broken to the last. */
const BONDS: ((item: Case) => string)[] = [
  (item) => item.class,
  ({ params }) => paramsText(params),
  ({ name }) => name,
];

function* piecesOf(cases: Case[], [bond, ...stronger]: typeof BONDS): Generator<Case[]> {
  if (cases.length <= MOST_SHOWN) yield cases;
  else if (bond) for (const group of groupsBy(cases, bond)) yield* piecesOf(group, stronger);
  else for (const first of range(0, cases.length, MOST_SHOWN)) yield cases.slice(first, first + MOST_SHOWN);
}

/** What labels leave out because no case of this part differs in it, though those of another part may. */
export function sharedIn(cases: Case[]): string {
  const only = (values: (string | undefined)[]) => (new Set(values).size === 1 ? values[0] : undefined);
  const params = groups(
    cases.flatMap((item) => Object.entries(item.params)),
    ([name]) => name,
  ).map(([, settings]) => only(settings.map((setting) => setting.join("="))));
  return [only(cases.map((item) => item.class)), ...params, only(cases.map(({ series }) => series))]
    .filter(Boolean)
    .join(", ");
}
