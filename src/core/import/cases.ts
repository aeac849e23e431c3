import { nameValuePairs } from "../format";
import type { Case } from "../result";
import { ImportProblem, type ImportContext, type Row } from "./reading";

const LONGEST_ID = 100_000;

/** Gives each row an id of its own. Rows that look alike are told apart by their threads, or else by their order. */
export function casesOf(rows: Row[], { notes }: ImportContext): Case[] {
  const cases = rows.map(caseOf);
  const repeats = (): boolean => new Set(cases.map(({ id }) => id)).size < cases.length;
  if (!repeats()) return cases;

  if (new Set(cases.map(({ threads }) => threads)).size > 1) {
    for (const item of cases) {
      item.params = { ...item.params, threads: String(item.threads ?? 1) };
      item.id = idOf(item);
    }
    if (!repeats()) return cases;
  }

  notes.add("Some benchmarks appear more than once. In the file's order, they are run 1, run 2 and so on.");
  const copies = new Map<string, number>();
  for (const item of cases) {
    const copy = (copies.get(item.id) ?? 0) + 1;
    copies.set(item.id, copy);
    item.series = [item.series, `run ${copy}`].filter(Boolean).join(", ");
    item.id = idOf(item);
  }
  return cases;
}

function idOf({ class: owner, name, params = {}, series, mode }: Row): string {
  const settings = [...nameValuePairs(params), series, mode].filter(Boolean);
  return `${owner ? `${owner}.` : ""}${name}(${settings.join(", ")})`;
}

function caseOf(row: Row): Case {
  const { class: owner = "", params = {}, error = null, samples = [], launches = [], warmups = [] } = row;
  if (!Number.isFinite((row.mean ?? 0) + (error ?? 0)))
    throw new ImportProblem(`The numbers of ${row.name} are too large to work with.`);
  if ((row.mode === "thrpt") !== (row.unit === "ops/s"))
    throw new ImportProblem(`The mode of ${row.name} is ${row.mode}, which does not go with its unit.`);
  const id = idOf(row);
  if (id.length > LONGEST_ID)
    throw new ImportProblem(
      `“${id.slice(0, 40)}…” has more than 100,000 characters in its name and parameters.`,
    );
  const status = row.status ?? "ok";
  // In place, since a file may have a million rows.
  return Object.assign(row, { id, status, class: owner, params, error, samples, launches, warmups });
}
