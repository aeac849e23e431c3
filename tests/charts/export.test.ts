import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chartFile } from "../../sandbox-server/cli/output/chart-file";
import { figureOf } from "../../src/charts/export/figure";
import { paperColours } from "../../src/charts/export/paper";
import { specText, svgOf } from "../../src/charts/export/svg";
import { around, caseOf, resultOf } from "./cases";

const machine = { cpu: "Some chip", cores: 2, memoryBytes: 1, os: "Linux", arch: "x64" };
const sweep = ["list", "set"].flatMap((name, at) =>
  [1, 10, 100, 1000].map((size) =>
    caseOf(name, around(size * (at + 1)), { params: { size: String(size) }, allocatedBytes: size }),
  ),
);
const rate = caseOf("rate", around(5e6), { mode: "thrpt", unit: "ops/s" });
const result = { ...resultOf([...sweep, rate]), machine, time: "2026-03-01T00:00:00Z", runtime: "jdk-25" };
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join("\n");

test.each(["comparison", "timeline", "allocation"])("the %s view stands alone", async (view) => {
  const figure = figureOf({ title: "Lists and sets", result, viewOptions: { view } });
  const svg = await svgOf(figure);
  expect(svg + specText(figure)).not.toMatch(/var\(|NaN|undefined/);
  expect(svg).toContain(`viewBox="0 0 ${figure.width} ${figure.height}"`);
  expect(textsOf(svg)).toMatch(
    /^Lists and sets[^]*list[^]*set[^]*Some chip \(2 cores\), 1 March 2026\nJDK 25/,
  );
});

test("stacked panels keep their own axes and data", async () => {
  const texts = textsOf(await svgOf(figureOf({ title: "T", result, viewOptions: {} })));
  expect(texts).toMatch(/lower is better[^]*\nsize [^]*higher is better[^]*\nrate\n/);
});

test("names stay text", async () => {
  const names = ["<script>&", "var(--chart-1)", "datum.x\u0001"];
  const cases = names.map((name) => caseOf(name, around(5)));
  const svg = await svgOf(figureOf({ title: "</svg>'\"", result: resultOf(cases), viewOptions: {} }));
  expect(textsOf(svg).split("\n")).toEqual(
    expect.arrayContaining(["&lt;script&gt;&amp;", "var(--chart-1)", "datum.x\uFFFD"]),
  );
  expect(svg.match(/<\/svg>/g)).toHaveLength(1);
});

const wordsOf = async (result, rest = {}) =>
  textsOf(await svgOf(figureOf({ title: "T", result, viewOptions: {}, ...rest }))).replaceAll("\n", " ");
const returning = (text) => ({ returned: { text, digest: text } });

test("a picture has the verdicts with their objections, and the caveats, however long the names", async () => {
  const long = "aMethodWithAVeryLongName".repeat(3);
  const cases = [
    caseOf(`${long}1`, around(10), { threads: 4, ...returning("41") }),
    caseOf(`${long}2`, around(30), { threads: 1, ...returning("42") }),
    caseOf("sync", around(20), { class: "Disk", params: { p: "1" }, files: "synced" }),
  ];
  expect(await wordsOf(resultOf(cases, { notes: ["A job was left out."] }))).toMatch(
    /times faster.*4 threads.*answers differ.*returns 41.*Warning: No disk was measured.*Note: A job was left out\./,
  );
});

test("a picture has the summary of a sweep, or else what its page says", async () => {
  expect(await wordsOf(result)).toContain("list is 2.00 times faster than set at size=1 to 1000.");
  const findings = { summaries: ["As on the page"], verdicts: [], changes: [], warnings: [] };
  expect(await wordsOf(result, { findings })).toMatch(/^(?!.*faster).*As on the page\./);
});

test("a smoke run says so before its first number", async () => {
  expect(await wordsOf({ ...result, preset: "smoke" })).toMatch(/^T This is no measurement/);
});

test("a smoke run has no ratio to draw", () => {
  const ratiosOf = (preset) =>
    figureOf({ title: "T", result: { ...result, preset }, viewOptions: { view: "ratio" } });
  expect([ratiosOf("quick"), ratiosOf("smoke")]).toEqual([expect.anything(), undefined]);
});

test("where there are too many verdicts, those with an objection stay", async () => {
  const many = (answerOf) =>
    resultOf(
      Array.from({ length: 13 }, (_, at) => caseOf(`m${at}`, around(10 * 2 ** at), returning(answerOf(at)))),
    );
  expect(await wordsOf(many((at) => (at === 1 ? "wrong" : "right")))).toMatch(
    /m1 returns wrong.* And 5 more comparisons\./,
  );
  expect(await wordsOf(many(String))).toContain(
    "And 5 more comparisons, with different answers or conditions in 5 of them.",
  );
});

test("a PNG is twice the size, and an empty view is refused", async () => {
  const png = await chartFile({ title: "T", result, viewOptions: {} }, "png");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual([
    "PNG",
    figureOf({ title: "T", result, viewOptions: {} }).width * 2,
  ]);
  await expect(
    chartFile({ title: "T", result, viewOptions: { view: "collections" } }, "svg"),
  ).rejects.toThrow("nothing to draw");
});

test("the colours are those of the site's light theme", () => {
  const css = ["src/plugin/css/tokens.css", "src/components/results/chart.module.css"]
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const first = (name) => new RegExp(`${name}: (#\\w+)`).exec(css)[1];
  expect(paperColours).toEqual(
    Object.fromEntries(Object.keys(paperColours).map((name) => [name, first(name)])),
  );
});
