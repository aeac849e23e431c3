import { groups } from "d3-array";
import { numberReader } from "../numbers";
import { ImportProblem, measured, type Cell, type ImportContext, type Row } from "../reading";
import { cellAt, resultColumnOf, type Table, type TableRow } from "../tables/table";
import { conditionsOf, jobNamer, settingsIn } from "./jobs";
import { paramsOf, unquoted } from "./names";

/** Its values have two decimals at most. */
const ROUNDING = 0.005;

/** BenchmarkDotNet's `-measurements.csv`, which has a row for each iteration. */
export function rowsOfMeasurements(table: Table, context: ImportContext): Row[] {
  const valueAt = resultColumnOf(table);
  const value = (row: TableRow): Cell => cellAt(row, valueAt);
  /** Reads the first of these columns that the table has. */
  const text = (...headings: string[]) => {
    const column = headings.map((heading) => table.header.indexOf(heading)).find((at) => at >= 0) ?? -1;
    return (row: TableRow): string => cellAt(row, column).text;
  };
  const [namespace, type] = [text("Target_Namespace"), text("Target_Type")];
  const [method, params] = [text("Target_Method"), text("Params")];
  // Jobs with no name share one id. And before version 0.11, the mode named the stage too.
  const job = text("Job_Display", "Job_Id");
  const stage = text("Measurement_IterationStage", "Measurement_IterationMode");
  const [launch, allocated] = [text("Measurement_LaunchIndex"), text("Allocated_Bytes")];

  const results = table.rows.filter((row) => ["Result", ""].includes(stage(row)));
  if (results.length === 0)
    throw new ImportProblem("No row is marked Result, so measured iterations cannot be told from warm-ups.");
  const read = numberReader(results.map(value), context, true);
  const jobsDiffer = new Set(results.map(job)).size > 1;
  const nameOf = jobNamer(results.map(job));
  const caseOf = (row: TableRow): string =>
    JSON.stringify([namespace, type, method, job, params].map((cell) => cell(row)));
  return groups(results, caseOf).map(([, iterations]): Row => {
    const row = iterations[0]!;
    return {
      class: [namespace(row), type(row)].filter(Boolean).join("."),
      name: unquoted(method(row)),
      params: paramsOf(params(row)),
      series: jobsDiffer ? nameOf(job(row)) : undefined,
      ...conditionsOf(table.header.includes("Job_Display") ? settingsIn(job(row)) : undefined),
      mode: "avgt",
      unit: "ns/op",
      ...measured(groups(iterations, launch).map(([, rows]) => rows.map(value).map(read))),
      rounding: ROUNDING,
      allocatedBytes: /^\d+$/.test(allocated(row)) ? Number(allocated(row)) : undefined,
    };
  });
}
