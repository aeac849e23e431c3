import type { Example } from "../../core/example";
import { knobProblem } from "../../core/knobs";
import { runtimesOf } from "../../core/languages";
import { presetIds, type Preset } from "../../core/presets";
import { differences, setupOf, type Setup } from "../../core/setup";

const MAX_UNDO = 10;

type Settings = Omit<Setup, "source">;

/** What the reader has made of an example. Each part is absent while it is the book's own, so that a new edition shows through. */
interface Version {
  source?: string;
  settings?: Settings;
}

export interface Draft extends Version {
  preset?: Preset;
  /** What Reset or Restore has put aside, newest last. It has no settings if they stayed as they were. */
  setAside: Version[];
  /** Whether `source` holds typing that exists nowhere else. */
  typed: boolean;
}

export const emptyDraft: Draft = { setAside: [], typed: false };

export type Edit =
  | { type: "type" | "restore"; text: string }
  | { type: "settings"; settings: Settings }
  | { type: "preset"; preset: Preset }
  | { type: "reset" | "undo" };

export function editDraft(draft: Draft, edit: Edit, example: Example): Draft {
  const { source, settings, setAside, typed } = draft;
  const ifEdited = (text: string): string | undefined => (text === example.source ? undefined : text);
  switch (edit.type) {
    case "type":
      return { ...draft, source: ifEdited(edit.text), typed: true };
    case "settings": {
      const original = setupOf(example);
      const isChanged = differences(original, { ...original, ...edit.settings }).length > 0;
      return { ...draft, settings: isChanged ? edit.settings : undefined };
    }
    case "preset":
      return { ...draft, preset: edit.preset };
    case "restore":
      return ifEdited(edit.text) === source
        ? draft
        : replace(draft, { source }, { source: ifEdited(edit.text) });
    case "reset":
      return replace(draft, { source, settings }, { source: undefined, settings: undefined });
    case "undo": {
      const last = setAside.at(-1);
      if (!last) return draft;
      // Typing done since then takes a place in the queue.
      const queue = [...(typed && source !== undefined ? [{ source }] : []), ...setAside.slice(0, -1)];
      return {
        ...draft,
        source: last.source,
        settings: last.settings ?? settings,
        setAside: queue,
        typed: true,
      };
    }
  }
}

function replace(draft: Draft, old: Version, next: Version): Draft {
  const isTheBooks = old.source === undefined && !old.settings;
  const setAside = isTheBooks ? draft.setAside : [...draft.setAside, old].slice(-MAX_UNDO);
  return { ...draft, ...next, setAside, typed: false };
}

/** Settings that name a runtime or a knob that has gone are left out, and do not cost the reader their text. */
export function setupOfDraft({ source, settings }: Draft, example: Example): Setup {
  const isUsable =
    settings &&
    runtimesOf(example.language).includes(settings.runtime) &&
    settings.knobs instanceof Object &&
    !knobProblem(settings.runtime, settings.knobs);
  const { runtime, knobs } = isUsable ? settings : example;
  return setupOf({ language: example.language, source: source ?? example.source, runtime, knobs });
}

/** In storage, a version without settings is its text alone. */
export type StoredDraft = Omit<Draft, "setAside"> & { setAside: (string | Version)[] };

const hasText = (value: unknown): boolean =>
  typeof value === "string" ||
  (value instanceof Object && typeof ((value as Version).source ?? "") === "string");

export function isStoredDraft(value: unknown): value is StoredDraft {
  const { setAside } = (value ?? {}) as Partial<StoredDraft>;
  return Array.isArray(setAside) && [value, ...setAside].every(hasText);
}

export const decodeDraft = (stored: StoredDraft = emptyDraft): Draft => ({
  ...stored,
  preset: presetIds.find((id) => id === stored.preset),
  setAside: stored.setAside.map((entry) => (typeof entry === "string" ? { source: entry } : entry)),
});

export const encodeDraft = (draft: Draft): StoredDraft => ({
  ...draft,
  setAside: draft.setAside.map((entry) => (entry.settings ? entry : (entry.source ?? entry))),
});
