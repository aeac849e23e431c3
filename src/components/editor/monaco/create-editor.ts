import { editor, KeyCode, Selection } from "monaco-editor/editor";
import type { Language } from "../../../core/languages";
import { baseEditorOptions, MOST_LINES_AT_ONCE } from "../options";
import type { Completer, Problem, TextSelection } from "../types";
import { offerCompletions } from "./completion";
import { foldingIn } from "./fold";
import { markProblems } from "./markers";

const MAX_HEIGHT_PX = MOST_LINES_AT_ONCE * baseEditorOptions.lineHeight;

interface EditorSettings {
  language: Language;
  label: string;
  source: string;
  onChange(source: string): void;
  /** The caret has moved by keyboard to this many pixels below the editor's top. */
  onCaretMove(top: number): void;
  onEnterFold(): void;
  complete: Completer;
}

export interface RichEditor {
  setSource(source: string): void;
  setProblems(problems: Problem[]): void;
  fold(lineCount: number): void;
  select(selection: TextSelection): void;
  dispose(): void;
}

export function createEditor(container: HTMLElement, settings: EditorSettings): RichEditor {
  const model = editor.createModel(settings.source, settings.language);
  model.setEOL(editor.EndOfLineSequence.LF);
  // Outside the example, nothing clips or covers the completion list and the hovers.
  const widgets = document.body.appendChild(document.createElement("div"));
  widgets.className = "monaco-editor";
  const view = editor.create(container, {
    ...baseEditorOptions,
    model,
    overflowWidgetsDomNode: widgets,
    ariaLabel: settings.label,
    renderLineHighlightOnlyWhenFocus: true,
    wordBasedSuggestions: "off",
    // Enter ends a line unless the suggestion would change the word.
    acceptSuggestionOnEnter: "smart",
    tabFocusMode: true,
  });
  const completions = offerCompletions(model, settings.complete);
  let isOurEdit = false;

  function fitHeight(): void {
    container.style.height = `${Math.min(view.getContentHeight(), MAX_HEIGHT_PX)}px`;
    view.layout();
  }
  view.onDidContentSizeChange(fitHeight);
  fitHeight();

  // Tab indents only for a reader who is editing. For one passing through, or after Escape, it moves on.
  const letTabLeave = (tabFocusMode: boolean) => view.updateOptions({ tabFocusMode });
  view.onDidBlurEditorText(() => letTabLeave(true));
  view.onKeyUp(({ keyCode }) => keyCode === KeyCode.Escape && letTabLeave(true));
  view.onMouseDown(() => letTabLeave(false));

  view.onDidChangeCursorPosition(({ position, source }) => {
    if (!view.hasTextFocus() || source === "mouse" || isOurEdit) return;
    letTabLeave(false);
    settings.onCaretMove(view.getScrolledVisiblePosition(position)?.top ?? 0);
  });
  model.onDidChangeContent(() => isOurEdit || settings.onChange(model.getValue()));

  return {
    setSource(text) {
      if (text === model.getValue()) return;
      // An edit rather than setValue, so that Ctrl+Z takes it back.
      isOurEdit = true;
      model.pushStackElement();
      model.pushEditOperations(
        view.getSelections(),
        [{ range: model.getFullModelRange(), text }],
        () => null,
      );
      model.pushStackElement();
      isOurEdit = false;
    },
    setProblems: (problems) => markProblems(model, problems),
    fold: foldingIn(view, settings.onEnterFold),
    select({ start, end }) {
      const selection = Selection.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
      view.focus();
      view.setSelection(selection);
      view.revealPosition(selection.getPosition(), editor.ScrollType.Immediate);
      letTabLeave(false);
    },
    dispose() {
      completions.dispose();
      view.dispose();
      model.dispose();
      widgets.remove();
    },
  };
}
