import { useMemo, useState } from "react";
import { MOST_LINES_AT_ONCE } from "./options";
import type { Imports, Problem } from "./types";

export interface Fold {
  imports?: Imports;
  /** The same imports, while they are out of sight. */
  folded?: Imports;
  setOpen(isOpen: boolean): void;
}

/** Imports start folded, and open for a problem among them. */
export function useFold(source: string, problems: Problem[]): Fold {
  const [isOpen, setOpen] = useState(false);
  // The fold's button would not follow a source that scrolls inside the editor.
  const imports = useMemo(
    () => (source.split("\n").length < MOST_LINES_AT_ONCE ? importsOf(source) : undefined),
    [source],
  );
  if (!isOpen && imports && problems.some(({ line }) => line <= imports.lineCount)) setOpen(true);
  return { imports, folded: isOpen ? undefined : imports, setOpen };
}

/** A `using` statement, which has brackets or declares a variable, is code. */
const IMPORT = /^(import [\w .*,{}=>]+;?|(global )?using (static )?[\w.]+( ?= ?[\w.<>, ]+)?;)\s*$/;
const FILLER = /^(package [\w.]+;?)?\s*$/;

/** Folding one import would save nothing, since the fold takes a line too. */
const FEWEST_IMPORTS = 2;

/** Undefined if there is nothing worth folding. */
export function importsOf(source: string): Imports | undefined {
  const lines = source.split("\n");
  const lineCount = lines.findIndex((line) => !IMPORT.test(line) && !FILLER.test(line));
  const head = lines.slice(0, Math.max(lineCount, 0));
  const importCount = head.filter((line) => IMPORT.test(line)).length;
  return importCount < FEWEST_IMPORTS
    ? undefined
    : { lineCount, importCount, end: head.join("\n").length + 1 };
}
