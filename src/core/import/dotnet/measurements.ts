import { groups } from "d3-array";
import { numberReader } from "../numbers";
import { ImportProblem, measured, type ImportContext, type Row } from "../reading";
import { column, type Table, type TableRow } from "../tables/table";
import { jobName, paramsOf, unquoted } from "./names";

/** BenchmarkDotNet's `-measurements.csv`, which has a row for each iteration. Undefined for any other table. */
export function rowsOfMeasurements(table: Table, context: ImportContext): Row[] | undefined {
  const value = column(table, /^Measurement_Value$/);
  if (!value) return undefined;
  /** Reads the first of these columns that the table has. */
  const text = (...headings: string[]) => {
    const cellOf = headings.map((heading) => column(table, new RegExp(`^${heading}$`))).find(Boolean);
    return (row: TableRow): string => cellOf?.(row).text ?? "";
  };
  const [type, method, params] = [text("Target_Type"), text("Target_Method"), text("Params")];
  // Jobs with no name share one id. And before version 0.11, the mode named the stage too.
  const job = text("Job_Display", "Job_Id");
  const stage = text("Measurement_IterationStage", "Measurement_IterationMode");
  const [launch, allocated] = [text("Measurement_LaunchIndex"), text("Allocated_Bytes")];

  const results = table.rows.filter((row) => ["Result", ""].includes(stage(row)));
  if (results.length === 0)
    throw new ImportProblem("No row is marked Result, so measured iterations cannot be told from warm-ups.");
  const read = numberReader(results.map(value), context, true);
  const jobsDiffer = new Set(results.map(job)).size > 1;
  const caseOf = (row: TableRow): string =>
    JSON.stringify([type, method, job, params].map((cell) => cell(row)));
  return groups(results, caseOf).map(([, iterations]): Row => {
    const row = iterations[0]!;
    return {
      class: type(row),
      name: unquoted(method(row)),
      params: paramsOf(params(row)),
      series: jobsDiffer ? jobName(job(row)) : undefined,
      mode: "avgt",
      unit: "ns/op",
      ...measured(groups(iterations, launch).map(([, rows]) => rows.map(value).map(read))),
      allocatedBytes: /^\d+$/.test(allocated(row)) ? Number(allocated(row)) : undefined,
    };
  });
}
