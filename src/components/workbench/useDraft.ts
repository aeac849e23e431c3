import { useState } from "react";
import type { Example } from "../../core/example";
import { stored, useStored } from "../storage/stored";
import { emptyDraft, isDraft, replaceIn, typeInto, undoIn, type Draft } from "./draft";

export interface DraftControls {
  source: string;
  isEdited: boolean;
  /** False once the browser has refused to store the text. */
  isSaved: boolean;
  type(source: string): void;
  /** Puts other text in place of the reader's, undoably. */
  replace(source: string): void;
  undo?(): void;
}

export function useDraft({ id, source: original }: Example): DraftControls {
  const slot = stored(`draft:${id}`, 1, isDraft);
  const draft = useStored(slot) ?? emptyDraft;
  const [isSaved, setIsSaved] = useState(true);
  const source = draft.source ?? original;

  const save = (next: Draft) => setIsSaved(slot.write(next));
  const ifEdited = (text: string) => (text === original ? undefined : text);

  return {
    source,
    isEdited: source !== original,
    isSaved,
    type: (text) => save(typeInto(draft, ifEdited(text))),
    replace: (text) => save(replaceIn(draft, ifEdited(text))),
    undo: draft.setAside.length > 0 ? () => save(undoIn(draft)) : undefined,
  };
}
