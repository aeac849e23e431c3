/** BenchmarkDotNet's summary table, from its CSV, its Markdown or a console. */
import { numberReader, splitUnit } from "../numbers";
import { unreadable, type Amount, type ImportContext, type Row } from "../reading";
import { column, unitInHeading, type Table, type TableRow } from "../tables/table";
import { bytesIn, conversionFrom } from "../units";
import { FAILED, unquoted } from "./names";

const JOB_SETTINGS = `Job Runtime Toolchain Jit Platform Affinity EnvironmentVariables LargeAddressAware PowerPlanMode
  AnalyzeLaunchVariance EvaluateOverhead MaxAbsoluteError MaxRelativeError MinInvokeCount MinIterationTime OutlierMode
  RemoveOutliers AllowVeryLargeObjects Concurrent CpuGroups Force HeapAffinitizeMask HeapCount NoAffinitize RetainVm
  Server Arguments BuildConfiguration Clock EngineFactory NuGetReferences IsMutator InvocationCount IterationCount
  IterationTime LaunchCount MaxIterationCount MaxWarmupIterationCount MemoryRandomization MinIterationCount
  MinWarmupIterationCount RunStrategy UnrollFactor WarmupCount TargetCount IsBaseline`;

const jobSettings = new Set(JOB_SETTINGS.toLowerCase().split(/\s+/));

/** A heading may end in its unit. */
const headed = (names: string): RegExp =>
  new RegExp(String.raw`^(${names})( ?[[(].*[\])]|/1k op|( memory)?/op)?$`, "i");

const MEAN = headed("mean");
const OWN = headed(
  String.raw`|method|type|namespace|categories|error|stddev|stderr|median|allocated|ratio|ratiosd|gen ?\d`,
);

/** Tells BenchmarkDotNet's own columns from the user's parameters, which can have any name. */
function kindOf(header: string[], index: number): "job" | "parameter" | "other" {
  const heading = header[index] ?? "";
  if (jobSettings.has(heading.toLowerCase().replaceAll(" ", ""))) return "job";
  // Parameters stand between the method and the mean. Columns that diagnosers add come after it.
  const [method, mean] = [
    header.findIndex((text) => /^method$/i.test(text)),
    header.findIndex((text) => MEAN.test(text)),
  ];
  return index === mean || OWN.test(heading) || (index > mean && method < mean) ? "other" : "parameter";
}

const UNKNOWN = /^(|na|n\/a|nan|\?)$/i;
const DASH = /^[-–—]$/;

/** A column of amounts, whose unit is in each cell or else in the heading. A dash reads as `dash`. */
function amounts(table: Table, heading: RegExp, dash = ""): (row: TableRow) => Amount | undefined {
  const cellOf = column(table, heading);
  const unitOfAll = unitInHeading(table, heading);
  return (row) => {
    const cell = cellOf?.(row);
    const written = cell?.text.replace(DASH, dash).replace(/^± ?/, "") ?? "";
    if (!cell || UNKNOWN.test(written)) return undefined;
    const [text, unit] = splitUnit(written);
    return { text: text || written, unit: unit || unitOfAll, line: cell.line };
  };
}

/** Undefined for any other table. */
export function rowsOfSummary(table: Table, context: ImportContext): Row[] | undefined {
  const method = column(table, /^method$/i);
  if (!method || !column(table, MEAN)) return undefined;
  const [type, categories, ratio] = [/^type$/i, /^categories$/i, /^(ratio|scaled)$/i].map((name) =>
    column(table, name),
  );
  const [mean, error, allocated] = [
    amounts(table, MEAN),
    amounts(table, headed("error")),
    amounts(table, headed("allocated"), "0"),
  ];
  const generations = [0, 1, 2]
    .map((age) => ({ name: `Gen${age}`, heading: headed(`gen ?${age}`) }))
    .filter(({ heading }) => column(table, heading))
    .map(({ name, heading }) => ({ name, count: amounts(table, heading, "0") }));

  const numeric = [
    mean,
    error,
    amounts(table, headed("stddev")),
    allocated,
    ...generations.map(({ count }) => count),
  ];
  const read = numberReader(
    table.rows.flatMap((row) => numeric.flatMap((cell) => cell(row) ?? [])),
    context,
  );
  const params = table.header.flatMap((name, index) =>
    kindOf(table.header, index) === "parameter" ? { name, index } : [],
  );
  const seriesOf = jobNamer(table);

  function time(amount: Amount): number {
    const conversion = conversionFrom(amount.unit || (context.unit ?? ""));
    if (conversion?.unit === "ns/op") return conversion.convert(read(amount));
    throw amount.unit
      ? unreadable({ ...amount, text: amount.unit }, "is no unit of time")
      : unreadable(amount, "has no unit", "unit");
  }

  function bytes(amount: Amount): number {
    const factor = read(amount) === 0 ? 1 : bytesIn(amount.unit);
    if (factor === undefined) throw unreadable(amount, "has no unit of memory");
    return read(amount) * factor;
  }

  return table.rows.map((row): Row => {
    const values = params.map(({ name, index }) => [name, row.cells[index] ?? ""]);
    const named: Row = {
      class: type?.(row).text,
      name: unquoted(method(row).text),
      params: Object.fromEntries(values.filter(([, value]) => value !== "?")),
      series: seriesOf(row),
      categories: categories?.(row).text.split(",").filter(Boolean),
      baseline: /^(1[.,]00+|baseline)$/.test(ratio?.(row).text ?? "") || undefined,
      mode: "avgt",
      unit: "ns/op",
      mean: null,
    };
    const [typical, spread, memory] = [mean(row), error(row), allocated(row)];
    if (!typical) return { ...named, ...FAILED };
    const counts = generations.flatMap(({ name, count }) =>
      [count(row) ?? []].flat().map((cell) => [name, read(cell)]),
    );
    return Object.assign(named, {
      mean: time(typical),
      error: spread ? time(spread.unit ? spread : { ...spread, unit: typical.unit }) : null,
      allocatedBytes: memory && bytes(memory),
      collections: counts.length > 0 ? Object.fromEntries(counts) : undefined,
    });
  });
}

/** Names a row's job by its own name if that means something, or else by the settings in which the jobs differ. */
function jobNamer({ header, rows }: Table): (row: TableRow) => string | undefined {
  const differing = header
    .map((name, index) => ({ name, index }))
    .filter(
      ({ index }) =>
        kindOf(header, index) === "job" && rows.some(({ cells }) => cells[index] !== rows[0]?.cells[index]),
    );
  const job = differing.find(({ name }) => /^job$/i.test(name));
  return ({ cells }) => {
    const own = job && cells[job.index];
    if (own && !own.startsWith("Job-")) return own;
    const settings = differing.filter((one) => one !== job);
    return (
      settings
        .map(({ name, index }) => (/^runtime$/i.test(name) ? cells[index] : `${name}=${cells[index]}`))
        .join(", ") || own
    );
  };
}
