const MAX_UNDO = 10;

/** The reader's text, and what Reset or Restore has put aside, newest last. */
export interface Draft {
  /** Absent while it is the book's own, so that a new edition shows through. */
  source?: string;
  setAside: string[];
  /** Whether `source` holds typing that exists nowhere else. */
  typed: boolean;
}

export const emptyDraft: Draft = { setAside: [], typed: false };

export function isDraft(value: unknown): value is Draft {
  const { source = "", setAside } = (value ?? {}) as Partial<Draft>;
  return Array.isArray(setAside) && [source, ...setAside].every((text) => typeof text === "string");
}

export const typeInto = (draft: Draft, source: string | undefined): Draft => ({
  ...draft,
  source,
  typed: true,
});

export function replaceIn(draft: Draft, source: string | undefined): Draft {
  if (source === draft.source) return draft;
  const setAside = draft.source === undefined ? draft.setAside : [...draft.setAside, draft.source];
  return { source, setAside: setAside.slice(-MAX_UNDO), typed: false };
}

/** Brings back the last text that was put aside. Typing done since then takes a place in the queue. */
export function undoIn({ source, setAside, typed }: Draft): Draft {
  const kept = typed && source !== undefined ? [source] : [];
  return { source: setAside.at(-1) ?? source, setAside: [...kept, ...setAside.slice(0, -1)], typed: true };
}
