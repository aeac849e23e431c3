import { expect, test } from "vitest";
import { conditionLines } from "../../sandbox-server/cli/output/conditions";
import { warningsOf } from "../../src/core/coach";
import { importResult } from "../../src/core/import";
import { beforeAndAfter } from "../../src/core/import/compare";
import { verdictsOf } from "../../src/core/verdicts";

const attempt = (name, time, { jdk = "21.0.1", threads = 1 } = {}) => `# VM version: JDK ${jdk}, OpenJDK
# Threads: ${threads} thread, will synchronize iterations
# Benchmark mode: Average time, time/op
# Benchmark: p.B.${name}
# Fork: 1 of 1
${time ? [1, 2, 3].map((at) => `Iteration   ${at}: ${time + at - 2}.000 ns/op`).join("\n") : "<failure>\n\njava.lang.Error"}
`;
const table = (times) =>
  `Benchmark Mode Cnt Score Error Units\n${Object.entries(times)
    .map(([name, time]) => `B.${name} avgt 3 ${time}.000 ± 18.000 ns/op\n`)
    .join("")}`;
const means = (text, label = (item) => item.series) =>
  Object.fromEntries(importResult(text).cases.map((item) => [`${item.name} ${label(item)}`, item.mean]));

test("a score belongs to the attempt before its own table", () => {
  const old = { jdk: "17.0.1" };
  const log = [attempt("x", 100, old), attempt("y", 0, old), table({ x: 100 })];
  log.push(attempt("x", 50), attempt("y", 200), table({ x: 50, y: 200 }));
  expect(means(log.join("\n"))).toEqual({
    "x JDK 17.0.1": 100,
    "y JDK 17.0.1": null,
    "x JDK 21.0.1": 50,
    "y JDK 21.0.1": 200,
  });
  expect(importResult(log.join("\n")).imported.environment).toMatch(/17\.0\.1.*21\.0\.1/);
});

test("an interrupted attempt keeps its own numbers, and is the earlier run", () => {
  const log = (rest) => [attempt("x", 100), "^C", attempt("x", 300, rest), table({ x: 300 })].join("\n");
  expect(means(log({ threads: 8 }), ({ threads }) => threads)).toEqual({ "x 1": 100, "x 8": 300 });
  expect(means(log({}))).toEqual({ "x run 1": 100, "x run 2": 300 });
});

test.each([
  table,
  (times) =>
    `| Method | Mean |\n|---|---|\n${Object.entries(times)
      .map(([name, time]) => `| ${name} | ${time}.0 ns |\n`)
      .join("")}`,
])("a method that only the second table has is in the second run (%#)", (write) => {
  expect(means(`${write({ a: 400, b: 800 })}\n${write({ c: 300, a: 100, b: 200 })}`)).toMatchObject({
    "a run 1": 400,
    "c run 2": 300,
  });
});

test("a pair is never labelled with the threads of only one of them, and a JDK's update is named", () => {
  const file = (threads, jdk) =>
    importResult(
      attempt("x", 100, { jdk }) +
        attempt("x", 100, { jdk, threads: 4 }) +
        attempt("y", 100, { jdk, threads }),
    );
  const both = beforeAndAfter(file(2, "21"), file(8, "21.0.5"));
  expect(both.cases.filter(({ name }) => name === "y").map(({ params }) => params)).toEqual([{}, {}]);
  expect(verdictsOf(both).find(({ text }) => text.startsWith("y")).text).toContain(
    "8 threads and JDK 21.0.5",
  );
});

test("an approximate secondary figure stays approximate", () => {
  const { cases } = importResult("B.x avgt 5 1.0 ± 0.1 ns/op\nB.x:gc.alloc.rate.norm avgt 5 ≈ 10⁻⁴ B/op");
  expect(cases[0].secondary).toMatchObject([{ mean: 1e-4, approximate: true }]);
});

const summary = (headings, ...rows) =>
  [headings, headings.replace(/[^|]+/g, "---"), ...rows].map((row) => `|${row}|`).join("\n");

test("inputs that print alike are paired in their order", () => {
  const rows = Object.entries({ A: [100, 900], C: [200, 1800] }).flatMap(([name, times]) =>
    times.map((time) => `${name}|Int32[9]|${time}.0 ns|0.1 ns`),
  );
  const verdicts = verdictsOf(importResult(summary("Method|data|Mean|Error", ...rows)));
  expect(verdicts.filter(({ across }) => across === "methods").map(({ ratio }) => ratio.value)).toEqual([
    2, 2,
  ]);
});

test("a baseline job makes no method the baseline", () => {
  const rows = ["A|Old|100.0 ns|1.00", "A|New|50.0 ns|0.50", "C|Old|300.0 ns|1.00", "C|New|300.0 ns|1.00"];
  const { cases } = importResult(summary("Method|Job|Mean|Ratio", ...rows));
  expect(cases.filter(({ baseline }) => baseline)).toEqual([]);
});

test("a case never takes the job of its twin", () => {
  const before = attempt("x", 100, { jdk: "17" }) + attempt("x", 90) + attempt("y", 100, { jdk: "17" });
  const both = beforeAndAfter(importResult(before), importResult(attempt("y", 50, { jdk: "25" })));
  expect(both.cases.at(-1).params).toEqual({});
});

test("other numbers of threads are missing, and not in doubt", () => {
  const file = (threads) => importResult(attempt("x", 100) + attempt("x", 100, { threads }));
  expect(beforeAndAfter(file(4), file(8)).notes[0]).toMatch(
    /Only before has .*threads=4.*Only after has .*threads=8/,
  );
});

test("a fact of one case is not given as everyone's", () => {
  const zgc = attempt("y", 100).replace("# Threads", "# VM options: -XX:+UseZGC\n# Threads");
  expect(conditionLines(importResult(attempt("x", 100) + zgc))).toContain("Collector: ZGC for y");
});

test("rounding is not called noise", () => {
  const [{ text }] = warningsOf(importResult(attempt("x", 5).replace(/\d\.000 ns/g, "0.001 ms")));
  expect(text).toContain("few digits");
});

const withSecond = (text) =>
  attempt("x", 100).replace("Iteration   2: 100.000 ns/op", `Iteration   2: ${text}`);

test("an iteration that cannot be read is never just left out", () => {
  expect(importResult(withSecond("(*interrupt*) 700.000 ns/op")).cases[0].mean).toBe(300);
  const printed = withSecond("hello\n700.000 ns/op");
  expect(importResult(printed).cases).toMatchObject([
    { mean: null, message: expect.stringContaining("line 7") },
  ]);
  expect(importResult(`${printed}\n${table({ x: 300 })}`).cases).toMatchObject([{ mean: 300, samples: [] }]);
  expect(importResult(withSecond("≈ 10⁻⁴ ms/op")).cases).toMatchObject([{ status: "ok", approximate: true }]);
});

test("a benchmark that threw in a later fork has failed, although JMH scores it", () => {
  const log = `${attempt("x", 100)}# Fork: 2 of 2\n<failure>\n\njava.lang.Error\n${table({ x: 100 })}`;
  expect(importResult(log).cases).toMatchObject([{ status: "failed", message: "java.lang.Error" }]);
});

test("two targets of .NET Framework are two runtimes, and a 64-bit platform is no difference", () => {
  const file = (runtime, platform) => {
    const job = `Job,Runtime,Platform\nA,Default,${runtime},${platform}`.split("\n");
    return importResult(`Method,${job[0]},Mean,Error\n${job[1]},100.0 ns,0.1 ns`);
  };
  const [{ text }] = verdictsOf(
    beforeAndAfter(file(".NET Framework 4.8", "AnyCpu"), file(".NET Framework 4.8.1", "Arm64")),
  );
  expect(text).toMatch(/but after ran with .NET Framework 4.8.1 and before ran with .NET Framework 4.8$/);
});
