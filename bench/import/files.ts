/** Result files as large as an import may be, in each format and shape. The same each time. */
import { range } from "d3-array";
import { randomLcg } from "d3-random";

/** `classes`: a hundred cases in each. `one-class`: ten methods at ever more sizes. `samples`: ten cases. */
export type Shape = "classes" | "one-class" | "samples";

interface Benchmark {
  owner: string;
  name: string;
  size: number;
  mean: string;
  error: string;
  deviation: string;
  /** Of each of its three processes. */
  forks: string[][];
}

interface Format {
  /** Whether its files hold samples. */
  hasSamples?: boolean;
  write(all: Benchmark[]): string;
}

const lines = (...parts: (string | string[])[]): string => `${parts.flat().join("\n")}\n`;

const jmhTable = (all: Benchmark[]): string =>
  lines(
    `${"Benchmark".padEnd(24)}  (size)  Mode  Cnt    Score   Error  Units`,
    all.map(
      ({ owner, name, size, mean, error }) =>
        `${`${owner}.${name}`.padEnd(24)}${String(size).padStart(8)}  avgt    9  ${mean} ± ${error}  ns/op`,
    ),
  );

const jmhLog = ({ owner, name, size, forks }: Benchmark): string =>
  lines(
    ["# JMH version: 1.37", "# VM version: JDK 25.0.2, OpenJDK 64-Bit Server VM, 25.0.2+10"],
    ["# VM options: <none>", "# Threads: 1 thread, will synchronize iterations"],
    ["# Benchmark mode: Average time, time/op", `# Benchmark: org.acme.${owner}.${name}`],
    `# Parameters: (size = ${size})`,
    forks.flatMap((fork, index) => [
      `# Fork: ${index + 1} of 3`,
      ...fork.map((value, at) => `Iteration ${String(at + 1).padStart(3)}: ${value} ns/op`),
    ]),
  );

const dotnetTable = (all: Benchmark[]): string =>
  lines(
    "| Type | Method | Size | Mean | Error | StdDev | Allocated |",
    "|----- |------- |----- |-----:|------:|-------:|----------:|",
    all.map(
      (each) =>
        `| ${each.owner} | ${each.name} | ${each.size} | ${each.mean} ns | ${each.error} ns | ${each.deviation} ns | 24 B |`,
    ),
  );

const dotnetLog = ({ owner, name, size, forks }: Benchmark): string =>
  lines(
    `// Benchmark: ${owner}.${name}: DefaultJob [Size=${size}]`,
    forks
      .flat()
      .map(
        (value, at) => `WorkloadResult ${at + 1}: 1000 op, ${value.replace(".", "")}.00 ns, ${value} ns/op`,
      ),
  );

export const formats = {
  "jmh-json": {
    hasSamples: true,
    write: (all) =>
      JSON.stringify(
        all.map(({ owner, name, size, mean, error, forks }) => ({
          ...{ jmhVersion: "1.37", benchmark: `org.acme.${owner}.${name}`, mode: "avgt", threads: 1 },
          ...{ jvmArgs: [], jdkVersion: "25.0.2", params: { size: String(size) } },
          primaryMetric: {
            ...{ score: Number(mean), scoreError: Number(error), scoreUnit: "ns/op" },
            rawData: forks.map((fork) => fork.map(Number)),
          },
          secondaryMetrics: {},
        })),
      ),
  },
  "jmh-csv": {
    write: (all) =>
      lines(
        `"Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: size"`,
        all.map(
          (each) =>
            `"org.acme.${each.owner}.${each.name}","avgt",1,9,${each.mean}000,${each.error}000,"ns/op",${each.size}`,
        ),
      ),
  },
  "jmh-text": { write: jmhTable },
  "jmh-log": { hasSamples: true, write: (all) => lines(all.map(jmhLog), jmhTable(all)) },
  "dotnet-json": {
    hasSamples: true,
    write: (all) =>
      JSON.stringify({
        HostEnvironmentInfo: { BenchmarkDotNetVersion: "0.15.8", RuntimeVersion: ".NET 10.0.0" },
        Benchmarks: all.map(({ owner, name, size, mean, error, forks }) => ({
          DisplayInfo: `${owner}.${name}: DefaultJob [Size=${size}]`,
          ...{ Namespace: "Acme", Type: owner, Method: name, Parameters: `Size=${size}` },
          Statistics: {
            Mean: Number(mean),
            StandardError: 0.3,
            ConfidenceInterval: { Margin: Number(error) },
          },
          Measurements: forks.flatMap((fork, launch) =>
            fork.map((value) => ({
              ...{ IterationMode: "Workload", IterationStage: "Result", LaunchIndex: launch + 1 },
              ...{ Operations: 1000, Nanoseconds: Number(value.replace(".", "")) },
            })),
          ),
        })),
      }),
  },
  "dotnet-csv": {
    write: (all) =>
      lines(
        "Type,Method,Job,Runtime,Size,Mean,Error,StdDev,Allocated",
        all.map(
          (each) =>
            `${each.owner},${each.name},DefaultJob,.NET 10.0,${each.size},${each.mean} ns,${each.error} ns,${each.deviation} ns,24 B`,
        ),
      ),
  },
  "dotnet-measurements": {
    hasSamples: true,
    write: (all) =>
      lines(
        "Target_Type,Target_Method,Job_Id,Params,Measurement_LaunchIndex,Measurement_IterationStage,Measurement_Value",
        all.flatMap(({ owner, name, size, forks }) =>
          forks.flatMap((fork, at) =>
            fork.map((value) => `${owner},${name},DefaultJob,Size=${size},${at + 1},Result,${value}`),
          ),
        ),
      ),
  },
  "dotnet-markdown": { write: dotnetTable },
  "dotnet-log": { hasSamples: true, write: (all) => lines(all.map(dotnetLog), dotnetTable(all)) },
} satisfies Record<string, Format>;
export type FormatName = keyof typeof formats;

export const shapesOf = (name: FormatName): Shape[] =>
  (formats[name] as Format).hasSamples ? ["classes", "one-class", "samples"] : ["classes", "one-class"];

/** `amount` is of cases, or of each process's samples. */
function benchmarks(shape: Shape, amount: number): Benchmark[] {
  const random = randomLcg(1);
  const [cases, samples] = shape === "samples" ? [10, amount] : [amount, 3];
  return range(cases).map((index) => {
    const mean = 110 + 800 * random();
    const sample = (): string => (mean * (0.99 + 0.02 * random())).toFixed(3);
    const error = mean * (0.002 + 0.008 * random());
    const row = Math.floor(index / 10);
    return {
      owner: shape === "classes" ? `Lists${Math.floor(row / 10)}` : "Lists",
      name: `method${index % 10}`,
      size: 1 + (shape === "classes" ? row % 10 : row),
      mean: mean.toFixed(3),
      error: error.toFixed(3),
      deviation: (error * 0.935).toFixed(3),
      forks: range(3).map(() => range(samples).map(sample)),
    };
  });
}

/** Just under so many bytes. */
export function fileOf(name: FormatName, shape: Shape, bytes: number): string {
  for (let amount = 1000; ;) {
    const text = formats[name].write(benchmarks(shape, amount));
    const share = Buffer.byteLength(text) / bytes;
    if (share > 0.96 && share <= 1) return text;
    amount = Math.floor((0.98 * amount) / share);
  }
}
