import { describe, expect, test } from "vitest";
import { importResult } from "../../src/core/import";
import { resultSchema } from "../../src/core/result";

const casesIn = (text: string, options?) => resultSchema.parse(importResult(text, options)).cases;

const table = `Benchmark                      (size)   (kind)   Mode  Cnt     Score    Error   Units
Maps.get                           10  hash map  thrpt    5  1234.500 ± 12.250  ops/ms
Maps.get:·gc.alloc.rate.norm       10  hash map  thrpt    5    24.000 ±  0.001    B/op
Maps.get:·gc.count                 10  hash map  thrpt    5       ≈ 0           counts
Maps.put                           20       N/A   avgt    5     2.125 ±  0.500   us/op
Maps.clear                         20       N/A     ss         ≈ 10⁻⁴            ms/op
Maps.copy                          20       N/A   avgt    5       NaN            us/op
`.replace("(size)   (kind)", "(size)    (kind)");

describe("the closing table", () => {
  test("keeps modes, parameters, secondary metrics and odd rows, and draws no samples", () => {
    expect(casesIn(table)).toMatchObject([
      {
        class: "Maps",
        name: "get",
        params: { size: "10", kind: "hash map" },
        mode: "thrpt",
        unit: "ops/s",
        mean: 1_234_500,
        error: 12_250,
        samples: [],
        allocatedBytes: 24,
        secondary: [{ name: "gc.alloc.rate.norm" }, { name: "gc.count", mean: 0 }],
      },
      { name: "put", params: { size: "20" }, unit: "ns/op", mean: 2125, error: 500 },
      { name: "clear", mode: "ss", mean: 100, approximate: true },
      { name: "copy", status: "failed", mean: null },
    ]);
  });

  test.each<[string, (text: string) => string]>([
    ["decimal commas", (text) => text.replace(/(\d)\.(\d)/g, "$1,$2")],
    ["a lost ±", (text) => text.replaceAll("±", " ")],
    ...["?", "Â±", "\ufffd", "+/-", "┬▒"].map((sign) => [sign, (text) => text.replaceAll("±", sign)]),
    ...["µs", "μs", "Âµs", "?s"].map((unit) => [unit, (text) => text.replaceAll("us/op", `${unit}/op`)]),
    ["sbt's prefix, in colour", (text) => text.replace(/^/gm, "\u001b[0m[\u001b[0minfo\u001b[0m] ")],
    ["a CI server's times", (text) => text.replace(/^/gm, "2026-01-02T03:04:05.678Z [INFO] ")],
    [
      "prose and CRLF",
      (text) => `We took one sample 3 times.\n\n${text}\nSo it goes.`.replaceAll("\n", "\r\n"),
    ],
    ["a comment's slashes", (text) => text.replace(/^/gm, "//[info] ")],
    ["a logger's words", (text) => text.replace(/^/gm, "bench-1 | INFO o.x.Main - ")],
    ["remarks after the unit", (text) => text.replaceAll("us/op", "us/op <- 3 times the last sample")],
    ["a bold row", (text) => text.replace(/^(Maps.put) {2}(.*)/m, "**$1$2**")],
    ["another heading for the names", (text) => text.replace("Benchmark", "JDK of 25")],
    ["hard spaces", (text) => text.replaceAll("  ", "\u00a0 ")],
    ["digit grouping", (text) => text.replace(" 1234.500", "1,234.500")],
  ])("reads the same with %s", (_name, change) => {
    expect(casesIn(change(table))).toEqual(casesIn(table));
  });

  test.each([
    ["Benchmark Score Units\nA.b 2.5 ms/op", { mode: "avgt", mean: 2.5e6, error: null }],
    ["A.b avgt 5 2.5 ± 0.5 ms/op", { mean: 2.5e6, error: 5e5 }],
    [
      "Benchmark Mode Samples Score Score error Units\np.A.b thrpt 10 2.5 0.5 ops/s",
      { mean: 2.5, error: 0.5 },
    ],
    ["| Benchmark | Score | Units |\n|--|--|--|\n| A.b | 2.5 ± 0.5 | ns/op |", { mean: 2.5, error: 0.5 }],
    ["| Benchmark | size | Score | Units |\n| A.b | 10 | 2.5 | ns/op |", { params: { size: "10" } }],
    ["A.b 5 2.5 ± 0.5 ns/op", { mean: 2.5, error: 0.5 }],
    ["- A.b avgt 2.5 ns/op", { mean: 2.5 }],
    ["Old A.b avgt 2.5 ns/op", { class: "Old A", params: {} }],
    ["| Benchmark | Score (us/op) | Error |\n| A.b | 2.5 ± | 0.5 |", { mean: 2500, error: 500 }],
    ["| Benchmark | Score |\n| A.b | 2.5 ± 0.5 us/op |", { mean: 2500, error: 500 }],
    ["A.b thrpt 5 NA ops/s", { status: "failed" }],
  ])("reads other columns: %j", (text, expected) => {
    expect(casesIn(text)).toMatchObject([{ name: "b", ...expected }]);
  });

  test("a retyped table may group its digits, and a second table is not dropped in silence", () => {
    const retyped = (score: string) => `| Benchmark | Score | Units |\n| A.b | ${score} | ops/s |\n`;
    expect(() => casesIn(retyped("12,345"))).toThrow("ambiguous");
    expect(importResult(retyped("12") + table).notes).toEqual([expect.stringContaining("line 3")]);
  });

  test("a benchmark that appears twice becomes two runs", () => {
    const { cases, notes } = importResult("-A.b avgt 4.0 ns/op\n+A.b avgt 2.0 ns/op");
    expect(cases).toMatchObject([
      { series: "run 1", mean: 4 },
      { series: "run 2", mean: 2 },
    ]);
    expect(notes[0]).toContain("more than once");
  });

  test.each([
    ["Benchmark Mode Cnt Score Error Units\nA.b avgt 5 120 345 ns/op", "cannot be told apart"],
    ["A.b thrpt 5 2.5 ns/op", "does not go with its unit"],
  ])("refuses to guess at %j", (text, reason) => {
    expect(() => casesIn(text)).toThrow(reason);
  });

  test("says how it read a mode that JMH does not have", () => {
    const withMode = (mode) =>
      importResult(`| Benchmark | Mode | Score | Units |\n| A.b | ${mode} | 2.5 | ns/op |`);
    expect(withMode("cold")).toMatchObject({
      cases: [{ mode: "avgt" }],
      notes: [expect.stringMatching(/“cold” is not a mode.*avgt/)],
    });
    expect(withMode("SS")).toMatchObject({ cases: [{ mode: "ss" }], notes: [] });
  });

  test("asks for a unit that is missing", () => {
    const text = "Benchmark Mode Score\nA.b avgt 2.5";
    expect(() => casesIn(text)).toThrow("Line 2: “2.5” has no unit");
    expect(casesIn(text, { unit: "us" })).toMatchObject([{ mean: 2500 }]);
  });
});

describe("a log", () => {
  const section = (name: string, body: string) =>
    `# Benchmark mode: Average time, time/op\n# Benchmark: demo.Maps.${name}\n# Parameters: (size = 10)\n${body}\n`;
  const log =
    section(
      "get",
      "# Fork: 1 of 2\n# Warmup Iteration   1: 9,000 us/op\nIteration   1: 1,000 us/op\n# Fork: 2 of 2\nIteration   1: 3,000 ±(99.9%) 0,100 us/op",
    ) + section("put", "# Fork: 1 of 2\n# Warmup Iteration   1: <failure>\n\njava.lang.Error: full");
  const closing = (score: string) =>
    `Benchmark (size) Mode Cnt Score Error Units\nMaps.get 10 avgt 2 ${score} us/op`;

  test.each([closing("2,000"), ""])(
    "gives samples by fork, and failures, with or without its end: %#",
    (end) => {
      expect(casesIn(log + end)).toMatchObject([
        { name: "get", mean: 2000, samples: [1000, 3000], launches: [1, 1], warmups: [[9000], []] },
        { name: "put", status: "failed", message: "java.lang.Error: full" },
      ]);
    },
  );

  test("gives each benchmark its whole class, and the conditions printed for it", () => {
    const run = (owner: string, threads: string, options: string, score: string) =>
      `# VM version: JDK 21.0.4, OpenJDK 64-Bit Server VM, 21.0.4+7\n# VM options: ${options}\n` +
      `# Measurement: 1 iterations, 1 s each, 50 calls per op\n# Threads: ${threads}, will synchronize\n` +
      `# Benchmark: ${owner}.get\n# Fork: 1 of 1\nIteration   1: ${score} ns/op\n`;
    const text =
      run("demo.old.Maps", "4 threads", "-Xmx1g -XX:+UseSerialGC", "9.000") +
      run("demo.fresh.Maps", "1 thread", "<none>", "2.000") +
      "Benchmark Mode Score Units\nd.f.Maps.get avgt 2.000 ns/op\nd.o.Maps.get avgt 9.000 ns/op";
    expect(casesIn(text)).toMatchObject([
      { class: "demo.fresh.Maps", samples: [2], threads: 1, flags: [] },
      {
        class: "demo.old.Maps",
        samples: [9],
        threads: 4,
        flags: ["-Xmx1g", "-XX:+UseSerialGC"],
        observed: { runtime: "JDK 21.0.4", collector: "Serial", batchSize: "50" },
      },
    ]);
  });

  test("draws no iterations under a score that they did not make", () => {
    const { cases, notes } = importResult(log + closing("7,000"));
    expect(cases[0]).toMatchObject({ mean: 7000, samples: [] });
    expect(notes[0]).toContain("do not average");
  });
});

describe("CSV", () => {
  const expected = [
    { name: "get", mean: 1500, error: 250, params: { size: "10" }, secondary: [{ name: "p0.50" }] },
  ];
  const header = '"Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: size"';
  const rows = (score: string, error: string) =>
    `\n"d.Maps.get","sample",1,9,${score},${error},"us/op",10\n"d.Maps.get:get·p0.50","sample",1,1,1,NaN,"us/op",10\n`;

  test.each([
    header + rows("1.500000", "0.250000"),
    `${header}${rows("1.5", "0.25")}Total,,2,10,,,,`,
    header + rows('"1,500"', '"0,250000"'),
    `Results\n\n${header}${rows("1@5", "0@25")};;;\n`.replaceAll(",", ";").replaceAll("@", ","),
  ])("%#", (text) => {
    expect(casesIn(text)).toMatchObject(expected);
  });

  test("rows that differ only in their threads say so", () => {
    const text = "Benchmark,Threads,Score,Unit\nA.b,1,10,ops/s\nA.b,4,30,ops/s";
    expect(casesIn(text).map(({ params }) => params.threads)).toEqual(["1", "4"]);
  });

  test("a parameter called threads is kept beside them", () => {
    const text = "Benchmark,Threads,Score,Unit,Param: threads\nA.b,1,10,ops/s,2\nA.b,4,30,ops/s,2";
    expect(casesIn(text)[1].params).toEqual({ threads: "2", "threads (2)": "4" });
  });

  test("refuses commas that have split a number in two", () => {
    expect(() => casesIn(header + rows("1,5", "0,25"))).toThrow("Line 2 has more cells");
  });
});

test("JSON gives samples from raw data or from histograms", () => {
  const metric = { score: 2, scoreError: "NaN", scoreUnit: "us/op" };
  const json = [
    { benchmark: "d.A.b", mode: "avgt", primaryMetric: { ...metric, rawData: [[1], [3]] } },
    {
      benchmark: "d.A.b",
      mode: "sample",
      primaryMetric: {
        ...metric,
        rawDataHistogram: [
          [
            [
              [1, 3],
              [5, 1],
            ],
          ],
        ],
      },
    },
    { benchmark: "d.A.c", mode: "ss", primaryMetric: { ...metric, score: "NaN" } },
  ];
  expect(casesIn(JSON.stringify(json))).toMatchObject([
    { class: "d.A", mean: 2000, error: null, samples: [1000, 3000], launches: [1, 1] },
    { mode: "sample", samples: [2000] },
    { status: "failed" },
  ]);
  expect(() => casesIn(JSON.stringify(json).slice(0, 99))).toThrow("cut short");
  expect(() => casesIn('[{"benchmark": "a"}]')).toThrow("[0].primaryMetric");
});
