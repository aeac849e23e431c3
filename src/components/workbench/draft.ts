import type { Preset } from "../../core/presets";
import type { Settings } from "./requests";

const MAX_UNDO = 10;

/** What the reader has made of an example. Each part is absent while it is the book's own, so that a new edition shows through. */
interface Version {
  source?: string;
  settings?: Settings;
}

export interface Draft extends Version {
  preset?: Preset;
  /** What Reset or Restore has put aside, newest last. It is text alone if the settings stayed as they were. */
  setAside: (string | Version)[];
  /** Whether `source` holds typing that exists nowhere else. */
  typed: boolean;
}

export const emptyDraft: Draft = { setAside: [], typed: false };

const hasText = (value: unknown): boolean =>
  typeof value === "string" ||
  (value instanceof Object && typeof ((value as Version).source ?? "") === "string");

/** Settings are checked where they are used: one that has gone must not cost the reader their text. */
export function isDraft(value: unknown): value is Draft {
  const { setAside } = (value ?? {}) as Partial<Draft>;
  return Array.isArray(setAside) && [value, ...setAside].every(hasText);
}

export const typeInto = (draft: Draft, source: string | undefined): Draft => ({
  ...draft,
  source,
  typed: true,
});

const putAside = ({ setAside }: Draft, entry?: string | Version): Draft["setAside"] =>
  entry === undefined ? setAside : [...setAside, entry].slice(-MAX_UNDO);

export function replaceIn(draft: Draft, source: string | undefined): Draft {
  if (source === draft.source) return draft;
  return { ...draft, source, setAside: putAside(draft, draft.source), typed: false };
}

/** Goes back to the book's source and settings. */
export function resetIn(draft: Draft): Draft {
  const { source, settings, preset } = draft;
  if (!settings) return replaceIn(draft, undefined);
  return { preset, setAside: putAside(draft, { source, settings }), typed: false };
}

/** Brings back what was last put aside. Typing done since then takes a place in the queue. */
export function undoIn(draft: Draft): Draft {
  const { source, setAside, typed } = draft;
  const last = setAside.at(-1) ?? source;
  const version =
    typeof last === "object" ? { source: last.source, settings: last.settings } : { source: last };
  const kept = typed && source !== undefined ? [source] : [];
  return { ...draft, ...version, setAside: [...kept, ...setAside.slice(0, -1)], typed: true };
}
