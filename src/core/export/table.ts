/** The table of a result as text, for a terminal or Markdown. */
import type { Case } from "../result";
import { tableOf, type CaseRow, type Figures } from "../table";
import type { Cell } from "../table/columns";
import type { RunFacts } from "../table/ratios";
import { sampleCountsOf, type SampleCounts } from "./sample-counts";

export interface Column {
  side: "left" | "right";
  /** The heading comes first. */
  cells: string[];
}

/** A line of the table: a case, one of its secondary figures, or the gap between two groups of rivals. */
interface Line {
  label?: string;
  figures?: Figures;
  item?: Case;
}

/** `run` is the result that the cases belong to. Empty columns are left out. */
export function columnsOf(cases: Case[], run: RunFacts = {}): Column[] {
  const table = tableOf(cases, run);
  const lines = table.groups.flatMap((rows, place): Line[] => [
    ...(place > 0 ? [{}] : []),
    ...rows.flatMap(linesOf),
  ]);
  const column = (
    heading: string,
    side: Column["side"],
    read: (line: Line) => string | undefined,
  ): Column => ({
    side,
    cells: [heading, ...lines.map((line) => read(line) ?? "")],
  });
  const counts = new Map(cases.map((item) => [item, sampleCountsOf(item)]));
  /** A count has a column only where some case has more than `usual`. */
  const countColumn = (heading: string, name: keyof SampleCounts, usual: number): Column[] =>
    [...counts.values()].some((each) => (each?.[name] ?? 0) > usual)
      ? [column(heading, "right", ({ item }) => item && counts.get(item)?.[name]?.toString())]
      : [];
  const disturbed = countColumn("Disturbed", "disturbed", 0);
  return [
    column("Case", "left", ({ label }) => label),
    column("Mean", "right", ({ figures }) => figures?.mean),
    column("95% interval", "right", ({ figures }) => figures?.interval),
    column("Unit", "left", ({ figures }) => figures?.unit),
    column(disturbed.length > 0 ? "Counted samples" : "Samples", "right", ({ figures }) =>
      figures?.samples ? String(figures.samples) : "",
    ),
    ...disturbed,
    ...countColumn("Processes", "processes", 1),
    ...table.columns.map(({ heading, side, cellOf }) =>
      column(joined(heading), side, ({ item }) => item && joined(cellOf(item))),
    ),
    column("Status", "left", ({ item }) => item && statusOf(item)),
  ].filter(({ cells }) => cells.some((cell, row) => row > 0 && cell));
}

const joined = (cell?: Cell): string => [cell?.text, cell?.detail].filter(Boolean).join(" ");

const statusOf = ({ approximate, status }: Case): string =>
  approximate ? "approximate" : status === "ok" ? "" : status;

function linesOf({ secondary, ...own }: CaseRow): Line[] {
  return [own, ...secondary.map(({ label, figures }) => ({ label: `  ${label}`, figures }))];
}

/** A longer cell juts out, so that it does not pad every other row. */
const WIDEST = 160;

/** The table's rows, with each cell made safe by `escape` and padded to its column's width. */
export function alignedRows(table: Column[], escape: (text: string) => string): string[][] {
  const padded = table.map(({ side, cells }) => {
    const texts = cells.map(escape);
    const width = texts.reduce(
      (widest, { length }) => (length > WIDEST ? widest : Math.max(widest, length)),
      0,
    );
    return texts.map((text) => (side === "left" ? text.padEnd(width) : text.padStart(width)));
  });
  return (padded[0] ?? []).map((_, row) => padded.map((cells) => cells[row] ?? ""));
}
