import type { LinkedResult, OpenedLink } from "../../core/links/link";
import type { Result } from "../../core/result";
import type { Shown } from "./session";

/** The link that a workbench was opened from. */
export interface Opening {
  link: OpenedLink;
  /** Its result and its pins, oldest first. */
  runs: LinkedResult[];
}

export function shownFirst({ link: { result, recording } }: Opening): Shown {
  return result ? { kind: "earlier", result } : { kind: "recorded", comparison: recording };
}

/** Whether a result came with a link, as opposed to being the reader's own or the book's. */
export const isKept = (result: Result): result is LinkedResult => "measuredHere" in result;
