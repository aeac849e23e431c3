import { pairs, rollup, sort } from "d3-array";
import { unusedName } from "../case-names";
import type { Case } from "../result";
import { intervalOf } from "../statistics/estimate";
import { paramNamesOf } from "../sweep";
import { endsAround, hiddenByRounding } from "./precision";
import { ImportProblem, type ImportContext, type Row } from "./reading";

const LONGEST_ID = 100_000;

/** Gives each row an id of its own. Rows that look alike are told apart by how they ran, or else by their order. */
export function casesOf(rows: Row[], { notes }: ImportContext): Case[] {
  const tables = rows.map(({ table = 0 }) => table);
  const cases = rows.map(caseOf);
  if (!mayRepeat(cases)) return cases;
  const countOf = (keyOf: (item: Case) => unknown): number => new Set(cases.map(keyOf)).size;
  let ids = countOf(({ id }) => id);
  /** Whether some cases with one id differ in this. */
  const tellsApart = (read: (item: Case) => unknown): boolean =>
    ids < cases.length && countOf((item) => `${read(item)} ${item.id}`) > ids;
  function rename(change: (item: Case) => Partial<Case>): void {
    for (const item of cases) item.id = idOf(Object.assign(item, change(item)));
    ids = countOf(({ id }) => id);
  }
  const withSeries = ({ series }: Case, more: string) => ({
    series: [series, more].filter(Boolean).join(", "),
  });

  if (tellsApart(({ threads = 1 }) => threads)) {
    const param = unusedName("threads", new Set(paramNamesOf(cases)));
    rename(({ params, threads = 1 }) => ({ params: { ...params, [param]: String(threads) } }));
  }
  if (ids === cases.length) return cases;

  const setupOf = setupNamer(cases);
  if (tellsApart(setupOf)) rename((item) => withSeries(item, setupOf(item)));
  if (ids === cases.length) return cases;

  notes.add(
    "Some benchmarks appear more than once, as repeated runs or with inputs that print alike. In the file's order, they are run 1, run 2 and so on.",
  );
  const runs = runNumbers(cases, tables);
  rename((item) => withSeries(item, `run ${runs.get(item)}`));
  return cases;
}

/** Sorting hashes of the ids takes a third of the time that a set of them does, and far less memory. */
function mayRepeat(cases: Case[]): boolean {
  const hashes = new Float64Array(cases.length);
  cases.forEach(({ id }, index) => {
    let [high, low] = [0, 0];
    for (let at = 0; at < id.length; at++) {
      high = Math.imul(high ^ id.charCodeAt(at), 0x01000193);
      low = Math.imul(low ^ (low >>> 15) ^ id.charCodeAt(at), 0x5bd1e995);
    }
    hashes[index] = high * 2 ** 21 + (low >>> 11);
  });
  return hashes.sort().some((hash, index) => hash === hashes[index + 1]);
}

/**
 * A class's next run begins with its next table. Within a table, a repeat is another input that prints alike, so the
 * second of each method belong together. JSON has no tables: there a repeat from further back begins the next run.
 */
function runNumbers(cases: Case[], tables: number[]): Map<Case, number> {
  const runs = new Map<Case, number>();
  const hasNeighbours = pairs(cases).some(([one, next]) => one.id === next.id);
  const current = new Map<
    string,
    { table: number; before: number; last: number; copies: Map<string, number> }
  >();
  for (const index of sort(cases.keys(), (index) => tables[index])) {
    const [item, table] = [cases[index]!, tables[index]!];
    let part = current.get(item.class);
    if (part?.table !== table || (table === 0 && !hasNeighbours && part.copies.has(item.id)))
      current.set(item.class, (part = { table, before: part?.last ?? 0, last: 0, copies: new Map() }));
    const copy = (part.copies.get(item.id) ?? 0) + 1;
    part.copies.set(item.id, copy);
    part.last = Math.max(part.last, part.before + copy);
    runs.set(item, part.before + copy);
  }
  return runs;
}

const LONGEST_SETUP = 80;

/** Names a case's runtime and flags, as far as other cases have others. */
function setupNamer(cases: Case[]): (item: Case) => string {
  const settingsOf = ({ observed, flags = [] }: Case): string[] => [
    ...new Set([observed?.runtime ?? [], flags].flat()),
  ];
  const users = rollup(cases.flatMap(settingsOf), ({ length }) => length, String);
  return (item) => {
    const own = settingsOf(item).filter((setting) => users.get(setting)! < cases.length);
    const text = own.join(" ") || "default";
    return text.length > LONGEST_SETUP ? `${text.slice(0, LONGEST_SETUP)}…` : text;
  };
}

/** A series without the number that `casesOf` gave it, which tells nothing but its place in a file. */
export const jobOf = ({ series }: Case): string | undefined =>
  series?.replace(/(^|, )run \d+$/, "") || undefined;

/** The parameter in which `casesOf` repeated the threads of a file's cases, if it did. */
export function threadsParamOf(cases: Case[]): string | undefined {
  if (new Set(cases.map(({ threads }) => threads)).size < 2) return undefined;
  const name = Object.keys(cases[0]!.params).findLast((each) => /^threads( \(\d+\))?$/.test(each));
  return name && cases.every(({ params, threads = 1 }) => params[name] === String(threads))
    ? name
    : undefined;
}

function idOf({ class: owner, name, params, series, mode }: Case): string {
  let settings = "";
  for (const param in params) settings += `${param}=${params[param]}, `;
  // Unlike +, this makes one flat string, which takes a third of the memory.
  return [owner, owner && ".", name, "(", settings, series && `${series}, `, mode, ")"].join("");
}

/** In place, since a file may have a million rows. */
function caseOf(row: Row): Case {
  if (!Number.isFinite((row.mean ?? 0) + (row.error ?? 0)))
    throw new ImportProblem(`The numbers of ${row.name} are too large to work with.`);
  if ((row.mode === "thrpt") !== (row.unit === "ops/s"))
    throw new ImportProblem(`The mode of ${row.name} is ${row.mode}, which does not go with its unit.`);
  row.id = idOf(row);
  if (row.id.length > LONGEST_ID)
    throw new ImportProblem(
      `“${row.id.slice(0, 40)}…” has more than 100,000 characters in its name and parameters.`,
    );
  const interval = row.low === undefined ? intervalOf(row) : undefined;
  if (interval) {
    const { value, low, high } = interval;
    const hidden = row.mode === "reported" ? 0 : hiddenByRounding(row.samples, row.rounding ?? 0);
    Object.assign(row, hidden > 0 ? endsAround(value, high - value + hidden) : { low, high });
  }
  // `delete` would turn each into a slow dictionary.
  if (row.rounding !== undefined) row.rounding = undefined;
  row.table = undefined;
  return row;
}
