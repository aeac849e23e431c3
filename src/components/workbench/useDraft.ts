import { useState } from "react";
import type { Example } from "../../core/example";
import { presetIds, type Preset } from "../../core/presets";
import { stored, useStored } from "../storage/stored";
import { emptyDraft, isDraft, replaceIn, resetIn, typeInto, undoIn, type Draft } from "./draft";
import { differences, ifUsable, originalSetup, type Settings, type Setup } from "./requests";

export interface DraftControls {
  source: string;
  setup: Setup;
  /** Undefined until the reader picks one. */
  preset?: Preset;
  /** Whether the source is no longer the book's. */
  isEdited: boolean;
  /** The parts of the setup that are no longer the book's, in words. */
  changes: string[];
  /** False once the browser has refused to store the text. */
  isSaved: boolean;
  type(source: string): void;
  setSettings(settings: Settings): void;
  setPreset(preset: Preset): void;
  /** Puts other text in place of the reader's, undoably. */
  replace(source: string): void;
  reset(): void;
  undo?(): void;
}

export function useDraft(example: Example): DraftControls {
  const slot = stored(`draft:${example.id}`, 1, isDraft);
  const draft = useStored(slot) ?? emptyDraft;
  const [isSaved, setIsSaved] = useState(true);
  const original = originalSetup(example);
  const source = draft.source ?? original.source;
  const setup = { ...original, ...ifUsable(example, draft.settings), source };

  const save = (next: Draft) => setIsSaved(slot.write(next));
  const ifEdited = (text: string) => (text === original.source ? undefined : text);
  const ifChanged = (settings: Settings) =>
    differences(original, { ...original, ...settings }).length > 0 ? settings : undefined;

  return {
    source,
    setup,
    preset: presetIds.find((id) => id === draft.preset),
    isEdited: source !== original.source,
    changes: differences(original, setup),
    isSaved,
    type: (text) => save(typeInto(draft, ifEdited(text))),
    setSettings: (settings) => save({ ...draft, settings: ifChanged(settings) }),
    setPreset: (preset) => save({ ...draft, preset }),
    replace: (text) => save(replaceIn(draft, ifEdited(text))),
    reset: () => save(resetIn(draft)),
    undo: draft.setAside.length > 0 ? () => save(undoIn(draft)) : undefined,
  };
}
