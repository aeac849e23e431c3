import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { importResult } from "../../src/core/import";

const seeded = { seed: 7, numRuns: 150 };

const HEADINGS = `Method Type Namespace Mean Error StdDev Median Ratio RatioSD Baseline Allocated Gen0 Iterations Server
  Concurrent Benchmark Score Mode Cnt Thr Threads Samples Unit Units error count mode größe __proto__ constructor N`;
const VALUES = `cat|dog;||;5 ms;5 ms/op;ops/s;avgt;ss;Method;Mean;Score;NA;NaN;1,5;0.001;a, b;"hi";it's;<b>x</b>;&amp;;a*b*c;
  *.txt;*a*;**/*.cs;__init__;C:\\dir;(x);[1, 2];a  b;x=1&y=2;日本語;-;±`;
const name = fc.constantFrom(...HEADINGS.split(/\s+/));
const value = fc.constantFrom(...VALUES.split(/(?<!&amp);\s*/));

interface Sheet {
  names: string[];
  rows: { method: string; values: string[]; mean: number; error: number }[];
}

const sheets: fc.Arbitrary<Sheet> = fc.uniqueArray(name, { maxLength: 4 }).chain((names) => {
  const row = fc.record({
    method: fc.constantFrom("Get", "Mean", "Method", "Benchmark", "Score", "NA", "avgt", "größe", "__run__"),
    values: fc.tuple(...names.map(() => value)),
    mean: fc.integer({ min: 100, max: 99_999 }).map((whole) => whole / 100),
    error: fc.integer({ min: 1, max: 99 }).map((whole) => whole / 100),
  });
  const rows = fc.uniqueArray(row, { minLength: 1, maxLength: 4, selector: ({ method }) => method });
  return fc.record({ names: fc.constant(names), rows });
});

type Grid = string[][];
const fixed = (figure: number): string => figure.toFixed(2);

const dotnetGrid = ({ names, rows }: Sheet): Grid => [
  ["Method", ...names, "Mean", "Error"],
  ...rows.map((row) => [row.method, ...row.values, `${fixed(row.mean)} ns`, `${fixed(row.error)} ns`]),
];

const jmhGrid =
  (heading: (name: string) => string) =>
  ({ names, rows }: Sheet): Grid => [
    ["Benchmark", ...names.map(heading), "Mode", "Cnt", "Score", "Error", "Units"],
    ...rows.map((row) => [
      `A.${row.method}`,
      ...row.values,
      "avgt",
      "5",
      fixed(row.mean),
      fixed(row.error),
      "ns/op",
    ]),
  ];

const jmhCsvGrid = ({ names, rows }: Sheet): Grid => [
  [
    "Benchmark",
    "Mode",
    "Threads",
    "Samples",
    "Score",
    "Score Error (99.9%)",
    "Unit",
    ...names.map((each) => `Param: ${each}`),
  ],
  ...rows.map((row) => [
    `A.${row.method}`,
    "avgt",
    "1",
    "5",
    fixed(row.mean),
    fixed(row.error),
    "ns/op",
    ...row.values,
  ]),
];

const escaped = (cell: string): string => cell.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const piped = (cells: string[], pipe = "|"): string =>
  `${pipe} ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(` ${pipe} `)} ${pipe}`;
const boldFirst = (rows: Grid, mark: string): Grid =>
  rows.map((cells, at) => (at === 0 ? cells.map((cell) => mark + cell + mark) : cells));
const tagged = (cells: string[], tag: string): string =>
  `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join("")}</tr>`;

/** Each gives the lines of a file, with the rows last. */
const formats: Record<string, (grid: Grid) => string[]> = {
  Markdown: ([header, ...rows]) => [
    piped(header),
    piped(header.map(() => "--:")),
    ...boldFirst(rows, "**").map((cells) => piped(cells.map(escaped))),
  ],
  console: (grid) => ["// * Summary *", ...grid.map((cells) => piped(cells.map(escaped)).slice(1))],
  Jira: ([header, ...rows]) => [
    ...["{noformat}", "{noformat}"],
    piped(header, "||"),
    ...boldFirst(rows, "*").map((cells) => piped(cells)),
  ],
  HTML: ([header, ...rows]) => [
    "<!DOCTYPE html>\n<style>td, th { padding: 0 }</style>\n<table>",
    `<thead>${tagged(header, "th")}</thead>`,
    ...rows.map((cells) => tagged(cells, "td")),
  ],
  ...Object.fromEntries(
    Object.entries({ CSV: ",", SCSV: ";", TSV: "\t" }).map(([format, delimiter]) => [
      format,
      (grid: Grid) => grid.map((cells) => Papa.unparse([cells], { delimiter })),
    ]),
  ),
};

/** Names to the left, and all else to the right, with two spaces between. */
function jmhText(grid: Grid): string[] {
  const widths = grid[0].map((_, column) => Math.max(...grid.map((cells) => cells[column].length)));
  return grid.map((cells) =>
    cells.map((cell, at) => (at === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[at] + 2))).join(""),
  );
}

function expectReadBack(lines: string[], { names, rows }: Sheet): void {
  const { cases, notes } = importResult(lines.join("\n"));
  expect(notes).toEqual([]);
  expect(cases.map((item) => [item.name, Object.entries(item.params), item.mean, item.error])).toEqual(
    rows.map(({ method, values, mean, error }) => [
      method,
      names.map((each, at) => [each, values[at]]),
      mean,
      error,
    ]),
  );
}

const grids = { BenchmarkDotNet: dotnetGrid, JMH: jmhCsvGrid, "retyped JMH": jmhGrid(String) };

describe.each(Object.entries(formats))("%s", (_format, write) => {
  test.each(Object.entries(grids))("a table of %s with awkward names is read back", (_harness, gridOf) => {
    fc.assert(
      fc.property(sheets, (sheet) => expectReadBack(write(gridOf(sheet)), sheet)),
      seeded,
    );
  });

  test("a row with a cell too many or too few is refused by its line", () => {
    fc.assert(
      fc.property(sheets, fc.nat(), fc.option(value), (sheet, place, extra) => {
        const grid = dotnetGrid(sheet);
        const last = grid.at(-1);
        last.splice(place % last.length, extra === null ? 1 : 0, ...(extra === null ? [] : [extra]));
        const text = write(grid).join("\n");
        const problem = `Line ${text.split("\n").length} has ${extra === null ? "fewer" : "more"} cells`;
        expect(() => importResult(text)).toThrow(problem);
      }),
      seeded,
    );
  });
});

describe("JMH's text", () => {
  test("a table with awkward names is read back", () => {
    const gridOf = jmhGrid((each) => `(${each})`);
    fc.assert(
      fc.property(sheets, (sheet) => expectReadBack(jmhText(gridOf(sheet)), sheet)),
      seeded,
    );
  });

  test.each([
    ["A.b 1 avgt 2.5 ns/op", "fewer"],
    ["A.b 1 2 3 avgt 2.5 ns/op", "more"],
  ])("%j is refused under two parameters", (row, amount) => {
    expect(() => importResult(`Benchmark (x) (y) Mode Score Units\n${row}`)).toThrow(
      `Line 2: “${row}” has ${amount} cells`,
    );
  });

  test("a blank value does not take the words of the next", () => {
    const sheet = { names: ["x", "y"], rows: [{ method: "b", values: ["", "p q"], mean: 2.5, error: 0.5 }] };
    expectReadBack(jmhText(jmhGrid((each) => `(${each})`)(sheet)), sheet);
  });
});

test.each([
  "| Benchmark | Mode | Score | Score | Unit |\n| A.b | avgt | 4 | 2 | ns/op |",
  "| Method | Mean | Error | Mean | Error |\n| A | 4.5 ns | 0.1 ns | 2.5 ns | 0.1 ns |",
])("two runs side by side are refused: %j", (text) => {
  expect(() => importResult(text)).toThrow("Line 1 has several columns of results");
});

test("lines are counted through a quoted line break", () => {
  expect(() => importResult('Method,Text,Mean\nA,"one\ntwo",1.5 ns\nB,2.5 ns')).toThrow("Line 4 has fewer");
});

test("an HTML report gives its surroundings, and may be indented and lack end tags", () => {
  const result = importResult(`<pre><code>
BenchmarkDotNet v0.15.8, Linux
Some CPU, 1 CPU, 4 logical cores
</code></pre>
<pre><code>Server=True  </code></pre>
<table><tr><th>Method<th>Mean
<tr>
  <td><b>&#39;Two
    words&#39;</b>
  <td>1.5&nbsp;&mu;s
</table>`);
  expect(result).toMatchObject({
    engine: "BenchmarkDotNet 0.15.8",
    cases: [{ name: "Two words", mean: 1500, flags: ["Server=True"] }],
  });
});
