import { formatBytes } from "../format";
import type { Case } from "../result";

/** It may hold the reader's names and values, so it is text and never markup. */
export interface Cell {
  text: string;
  /** Follows the text, and matters less. */
  detail?: string;
}

export interface Column {
  heading: Cell;
  side: "left" | "right";
  isCode?: boolean;
  /** A sentence under the page's table. */
  note?: string;
  cellOf(item: Case): Cell | undefined;
}

/** What is known of each case beside its time. A condition is left out where all cases share it. */
export function factColumns(cases: Case[]): Column[] {
  const condition = (
    heading: string,
    side: Column["side"],
    read: (item: Case) => string | undefined,
  ): Column[] =>
    new Set(cases.flatMap((item) => read(item) ?? [])).size > 1
      ? [{ heading: { text: heading }, side, cellOf: (item) => fitted(read(item)) }]
      : [];
  return [
    ...condition("Threads", "right", ({ threads }) => threads?.toString()),
    {
      heading: { text: "Allocated" },
      side: "right",
      cellOf: ({ allocatedBytes }) =>
        allocatedBytes === undefined ? undefined : { text: `${formatBytes(allocatedBytes)}/op` },
    },
    ...condition("Runtime", "left", ({ observed }) => observed?.runtime),
    ...condition("Collector", "left", ({ observed }) => observed?.collector),
    {
      heading: { text: "Returns" },
      side: "left",
      isCode: true,
      cellOf: ({ returned }) => returned && fitted(returned.text, returned.varies ? "(varies)" : undefined),
    },
  ];
}

const MOST_LETTERS = 32;

/** Text from the jail, on one short line. */
function fitted(text: string | undefined, detail?: string): Cell | undefined {
  if (text === undefined) return undefined;
  const letters = [...text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")];
  const kept = letters.length > MOST_LETTERS ? [...letters.slice(0, MOST_LETTERS - 1), "…"] : letters;
  return { text: kept.join(""), detail };
}
