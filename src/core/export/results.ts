/** A result as a file of text. */
import { printable } from "../printable";
import type { Result } from "../result";
import { judgedResult } from "./json";
import { resultCsv } from "./result-csv";
import { resultMarkdown } from "./result-markdown";

export type ResultFormat = "json" | "md" | "csv";

/** Give `whole` where `result` is an excerpt, such as a filter leaves. */
export const resultWriters: Record<ResultFormat, (result: Result, title: string, whole?: Result) => string> =
  {
    json: (result, _title, whole) => `${printable(JSON.stringify(judgedResult(result, whole), null, 2))}\n`,
    md: resultMarkdown,
    csv: (result, _title, whole) => resultCsv(result, whole),
  };
