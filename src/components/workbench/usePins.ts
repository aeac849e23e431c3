import { useEffect, useState } from "react";
import type { Result } from "../../core/result";
import { loadClient } from "../sandbox/load-client";
import { stored, useStored } from "../storage/stored";
import { isSameRun } from "./session";

export interface Pins {
  /** In the order of pinning. */
  results: Result[];
  toggle(result: Result): void;
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Pinned runs outlast the page. */
export function usePins(exampleId: string): Pins {
  const slot = stored(`pins:${exampleId}`, 1, isList);
  const saved = useStored(slot);
  const [results, setResults] = useState<Result[]>([]);

  useEffect(() => {
    if (!saved) return;
    void loadClient().then(({ resultSchema }) =>
      setResults(saved.flatMap((entry) => resultSchema.safeParse(entry).data ?? [])),
    );
  }, [saved]);

  function toggle(result: Result): void {
    const others = results.filter((pin) => !isSameRun(pin, result));
    // A megabyte of output would crowd the reader's drafts out of the browser's storage.
    const next = others.length < results.length ? others : [...results, { ...result, output: "" }];
    setResults(next);
    slot.write(next);
  }

  return { results, toggle };
}
