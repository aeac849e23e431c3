import { range } from "d3-array";
import { remembered } from "../../remembered";
import { numberReader } from "../numbers";
import { ImportProblem, measured, newRow, type Cell, type ImportContext, type Row } from "../reading";
import { resultColumnOf, type Table } from "../tables/table";
import { conditionsOf, jobNamer, settingsIn } from "./jobs";
import { classOf, paramsOf, unquoted } from "./names";

/** Its values have two decimals at most. */
const ROUNDING = 0.005;

/** BenchmarkDotNet's `-measurements.csv`, which has a row for each iteration. */
export function rowsOfMeasurements(table: Table, context: ImportContext): Row[] {
  const valueAt = resultColumnOf(table);
  const { header, rows } = table;
  /** The first of these columns that the table has. */
  const column = (...headings: string[]): number =>
    headings.map((heading) => header.indexOf(heading)).find((at) => at >= 0) ?? -1;
  const [namespace, type] = [column("Target_Namespace"), column("Target_Type")];
  const [method, params] = [column("Target_Method"), column("Params")];
  // Jobs with no name share one id. And before version 0.11, the mode named the stage too.
  const job = column("Job_Display", "Job_Id");
  const stage = column("Measurement_IterationStage", "Measurement_IterationMode");
  const [launch, allocated] = [column("Measurement_LaunchIndex"), column("Allocated_Bytes")];

  const results = range(rows.length).filter((row) => ["Result", ""].includes(rows.text(row, stage)));
  if (results.length === 0)
    throw new ImportProblem("No row is marked Result, so measured iterations cannot be told from warm-ups.");
  function* values(): Generator<Cell> {
    for (const row of results) yield rows.cell(row, valueAt);
  }
  const read = numberReader(values, context, true);

  const naming = [namespace, type, method, job, params];
  const cases = new Map<string, { first: number; launches: Map<string, number[]> }>();
  let launches = new Map<string, number[]>();
  results.forEach((row, at) => {
    if (results[at - 1] !== row - 1 || !rows.repeats(row, naming)) {
      const key = rows.key(row, naming);
      if (!cases.has(key)) cases.set(key, { first: row, launches: new Map() });
      ({ launches } = cases.get(key)!);
    }
    const [index, value] = [rows.text(row, launch), read(rows.cell(row, valueAt))];
    if (!launches.get(index)?.push(value)) launches.set(index, [value]);
  });

  const jobs = [...new Set([...cases.values()].map(({ first }) => rows.text(first, job)))];
  const nameOf = jobNamer(jobs);
  const jobOf = remembered((display: string) => ({
    series: jobs.length > 1 ? nameOf(display) : undefined,
    ...conditionsOf(header.includes("Job_Display") ? settingsIn(display) : undefined),
  }));
  return [...cases.values()].map(({ first, launches }): Row => {
    const text = (at: number): string => rows.text(first, at);
    return Object.assign(
      newRow(unquoted(text(method)), "avgt", "ns/op"),
      jobOf(text(job)),
      measured([...launches.values()]),
      {
        class: classOf(text(namespace), text(type)),
        params: paramsOf(text(params)),
        rounding: ROUNDING,
        allocatedBytes: /^\d+$/.test(text(allocated)) ? Number(text(allocated)) : undefined,
      },
    );
  });
}
