import { describe, expect, test } from "vitest";
import { importResult } from "../../src/core/import";
import { resultSchema } from "../../src/core/result";

const casesIn = (text: string, options?) => resultSchema.parse(importResult(text, options)).cases;

const expected = [
  {
    name: "Join all",
    params: { N: "10" },
    series: ".NET 8.0",
    mean: 1_234_500,
    error: 2500,
    allocatedBytes: 1536,
    samples: [],
  },
  { name: "a*b*c", params: {}, series: ".NET 9.0", mean: 250, error: null, allocatedBytes: 0 },
  { name: "Broken", status: "failed", mean: null },
];

const markdown = `
| Method | Job | Runtime | N | Mean | Error | Allocated native memory | Allocated |
|------- |---- |-------- |-- |-----:|------:|----------:|----------:|
| **&#39;Join all&#39;** | **Job-ABCDEF** | **.NET 8.0** | **10** | **1,234.5 μs** | **2.50 μs** | 9 B | **1.5 KB** |
|        |     |         |   |      |       |           |           |
| a*b*c  | Job-GHIJKL | .NET 9.0 | ? | 0.250 μs | NA | 7 B | - |
| Broken | Job-GHIJKL | .NET 9.0 | 10 | NA | NA | NA | NA |
`;

describe("the summary", () => {
  test.each<[string, (text: string) => string]>([
    ["GitHub's Markdown", (text) => text],
    ["no leading pipes", (text) => text.replace(/^\|/gm, "")],
    [
      "an indented table amid prose",
      (text) => `Method and mean:\n${text.replace(/^/gm, "    ")}\nMean : the mean`,
    ],
    [
      "Jira's markup",
      (text) =>
        `{noformat}\nBenchmarkDotNet v0.15.8\n{noformat}${text}`
          .replace(/.*Method.*\n.*/, (lines) => lines.split("\n")[0].replaceAll("|", "||"))
          .replaceAll("**", "*")
          .replaceAll("&#39;", "'"),
    ],
    ["a remark after a row", (text) => text.replace("| - |", "| - | <- the fastest")],
    ["the signs of a diff", (text) => text.replace(/^\| (a|B)/gm, "+$&")],
    ["one bold figure", (text) => text.replace("0.250 μs", "*0.250 μs*")],
    ["prose with a pipe below", (text) => `${text}\nRun it with dotnet run | tee log.`],
    ["a comment's slashes", (text) => text.replace(/^/gm, "//")],
    ["another table below", (text) => `${text}\n| Part | Kind |\n|--|--|\n| CPU | old |`],
    ["a dash for no error", (text) => text.replace("0.250 μs | NA", "0.250 μs | -")],
    ["decimal commas", (text) => text.replace("1,234.5", "1.234,5").replace(/(\d)\.(5|50|250) /g, "$1,$2 ")],
    ["spaces between digits", (text) => text.replace("1,234.5", "1\u202f234.5")],
    [
      "units in the header",
      (text) => text.replace(/ μs/g, "").replace("Mean | Error", "Mean [us] | Error [us]"),
    ],
  ])("with %s", (_name, change) => {
    expect(casesIn(change(markdown))).toMatchObject(expected);
  });

  test("as CSV", () => {
    const csv = `Method,Job,Runtime,Server,N,Mean,Error,Allocated
'Join all',.NET 8.0,.NET 8.0,False,10,"1,234.5 us",2.50 us,1.5 KB
a*b*c,.NET 9.0,.NET 9.0,False,?,0.250 us,NA,0 B
Broken,.NET 9.0,.NET 9.0,False,10,NA,NA,NA`;
    expect(casesIn(csv)).toMatchObject(expected);
  });

  test("a parameter may be named like a column", () => {
    const text = "| Method | Error Rate | Mean | Error |\n| A | 5 | 2.5 ns | 0.1 ns |";
    expect(casesIn(text)).toMatchObject([{ params: { "Error Rate": "5" }, error: 0.1 }]);
  });

  test("never guesses what a lone comma means", () => {
    const text = "| Method | Mean |\n| A | 1,234 ns |";
    expect(() => casesIn(text)).toThrow("Line 2: “1,234” is ambiguous");
    expect(casesIn(text, { decimal: "point" })[0].mean).toBe(1234);
    expect(casesIn(text, { decimal: "comma" })[0].mean).toBe(1.234);
    expect(importResult(text.replace(",", ".")).notes[0]).toContain("read as a decimal point");
    expect(() => casesIn(`${text}\n| B | 0,5 ns |\n| C | 0.5 ns |`)).toThrow(/Line 3.*decimal comma.*line 4/);
  });
});

test("the measurements' CSV gives samples by launch", () => {
  const csv = `Target_Type,Target_Method,Job_Id,Params,Measurement_LaunchIndex,Measurement_IterationStage,Measurement_Value
T,M,Default,N=1,1,Warmup,99
T,M,Default,N=1,1,Result,1.5
T,M,Default,N=1,2,Result,2.5`;
  expect(casesIn(csv)).toMatchObject([{ name: "M", params: { N: "1" }, mean: 2, launches: [1, 1] }]);
});

test("the measurements' CSV keeps unnamed jobs apart, and an old one's warm-ups out", () => {
  const csv = `Target_Method,Job_Id,Job_Display,Measurement_IterationMode,Measurement_Value,Allocated_Bytes
M,Default,Job-AAAAAA(Server=True),MainWarmup,99,24
M,Default,Job-AAAAAA(Server=True),Result,1.5,24
M,Default,Job-BBBBBB(Server=False),Result,2.5,24`;
  expect(casesIn(csv)).toMatchObject([
    { series: "Server=True", samples: [1.5], allocatedBytes: 24 },
    { series: "Server=False", samples: [2.5] },
  ]);
});

test("JSON gives jobs, samples, memory and failures", () => {
  const named = (job: string) => ({
    DisplayInfo: `T.M: ${job} [N=1, S=a]`,
    Type: "T",
    Method: "M",
    Parameters: "N=1&S=a",
  });
  const iteration = (IterationStage: string, Nanoseconds: number) => ({
    IterationMode: "Workload",
    IterationStage,
    LaunchIndex: 1,
    Operations: 10,
    Nanoseconds,
  });
  const Statistics = { Mean: 2, OriginalValues: [1, 3], ConfidenceInterval: { Margin: "" } };
  const Benchmarks = [
    {
      ...named("Job-ABCDEF(Server=True)"),
      Statistics,
      Measurements: [iteration("Warmup", 90), iteration("Actual", 25), iteration("Result", 20)],
    },
    {
      ...named("ShortRun(LaunchCount=1)"),
      Statistics,
      Memory: { Gen0Collections: 1, TotalOperations: 500, BytesAllocatedPerOperation: 24 },
    },
    { ...named("Mono"), Statistics: null },
  ];
  expect(casesIn(JSON.stringify({ Benchmarks }))).toMatchObject([
    { series: "Server=True", params: { N: "1", S: "a" }, error: null, samples: [2], warmups: [[9]] },
    { series: "ShortRun", samples: [1, 3], allocatedBytes: 24, collections: { Gen0: 2 } },
    { series: "Mono", status: "failed" },
  ]);
});

const tableOf = (...rows: string[]) => rows.map((row) => `| ${row.replaceAll(";", " | ")} |`).join("\n");

describe("a column is known by its place", () => {
  const read = (headings: string, ...rows: string[]) =>
    casesIn(tableOf(`${headings};Mean;Error`, ...rows.map((row) => `${row};9.5 ns;0.2 ns`)));

  test("Namespace and Type name the class only before Method", () => {
    expect(read("Namespace;Type;Method;Type;Concurrent", "Shop;Lists;Add;Int32;False")).toMatchObject([
      { class: "Shop.Lists", name: "Add", params: { Type: "Int32", Concurrent: "False" } },
    ]);
  });

  test("a setting is a job's only beside a job, and only if each job has one value of it", () => {
    expect(read("Method;Server", "Get;nginx")[0].params).toEqual({ Server: "nginx" });
    const [first] = read("Method;Job;Server;IterationCount", "Get;A;True;1", "Get;A;True;2", "Get;B;False;1");
    expect([first.series, first.params, first.flags]).toEqual([
      "A",
      { IterationCount: "1" },
      ["Server=True"],
    ]);
  });

  test("jobs that share a name are told apart by their runtimes", () => {
    const cases = read("Method;Job;Runtime", "Get;ShortRun;.NET 8.0", "Get;ShortRun;.NET 9.0");
    expect(cases.map(({ series }) => series)).toEqual([".NET 8.0", ".NET 9.0"]);
  });

  test("a figure that was moved before the mean is known by its unit", () => {
    expect(casesIn(tableOf("Method;Error;Mean", "Get;0.2 ns;9.5 ns"))).toMatchObject([{ error: 0.2 }]);
    expect(casesIn(tableOf("Method;Error;Mean", "Get;0.2;9.5 ns"))).toMatchObject([
      { error: null, params: { Error: "0.2" } },
    ]);
  });
});

test.each([
  ["has no spread of its own", "RatioSD", ["1.0 ns;1.00;0.01", "1.0 ns;1.00;0.00"], ["B"]],
  ["is noisy enough to read 1.01", "RatioSD", ["1.0 ns;1.00;0.10", "10.0 ns;1.01;0.14"], ["B"]],
  ["is named in a column", "Baseline", ["1.0 ns;1.00;No", "1.0 ns;1.00;Yes"], ["B"]],
  ["is alone at 1.00", "Rank", ["1.0 ns;1.01;2", "1.0 ns;1.00;1"], ["B"]],
  ["cannot be told from its rival", "Rank", ["1.0 ns;1.00;1", "1.0 ns;1.00;1"], []],
])("the baseline %s", (_name, last, [a, b], names) => {
  const cases = casesIn(tableOf(`Method;Mean;StdDev;Ratio;${last}`, `A;100.3 ns;${a}`, `B;100.0 ns;${b}`));
  expect(cases.filter(({ baseline }) => baseline).map(({ name }) => name)).toEqual(names);
});

test("a tie for the baseline is settled by the other parameters", () => {
  const rows = ["A;1;5.0 ns;1.00", "B;1;5.0 ns;1.00", "A;2;7.5 ns;1.50", "B;2;5.0 ns;1.00"];
  const cases = casesIn(tableOf("Method;N;Mean;Ratio", ...rows));
  expect(cases.filter(({ baseline }) => baseline).map(({ name }) => name)).toEqual(["B", "B"]);
});

test("the lines above a table give its runtime and the settings of its job", () => {
  const above = `BenchmarkDotNet v0.15.8, Linux
Some CPU, 1 CPU, 4 logical cores
  [Host]     : .NET 9.0.2 (9.0.225.6610), X64 RyuJIT AVX2
  Job-ABCDEF : .NET 8.0.1 (8.0.123.58001), X64 RyuJIT AVX2

Server=True  IterationCount=3  Concurrent=False
`;
  expect(casesIn(above + tableOf("Method;Mean", "Get;1.5 ns"))).toMatchObject([
    {
      flags: ["Server=True", "Concurrent=False"],
      observed: { runtime: ".NET 8.0.1", processor: "Some CPU" },
    },
  ]);
});

test("the tables of two classes are not one race", () => {
  const [json, hash] = [tableOf("Method;Mean", "Parse;9.5 ns"), tableOf("Method;Mean", "Md5;1.5 ns")];
  const classesIn = (text: string) => casesIn(text).map((item) => item.class);
  expect(classesIn(`${json}\n\n${hash}`)).toEqual(["Table 1", "Table 2"]);
  expect(classesIn(`// Benchmark: Json.Parse: Dry\n${json}\n// Benchmark: Hash.Md5: Dry\n${hash}`)).toEqual([
    "Json",
    "Hash",
  ]);
  expect(casesIn(`${json}\n\n${json}`).map(({ series }) => series)).toEqual(["run 1", "run 2"]);
});

test("a value in JSON may look like a second parameter", () => {
  const DisplayInfo = "T.M: DefaultJob [Query=a=1&b=2, N=3]";
  const Benchmarks = [{ DisplayInfo, Type: "T", Method: "M", Parameters: "Query=a=1&b=2&N=3" }];
  expect(casesIn(JSON.stringify({ Benchmarks }))[0].params).toEqual({ Query: "a=1&b=2", N: "3" });
});
