import { useCallback, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from "react";
import { flushSync } from "react-dom";
import { FoldButton } from "./FoldButton";
import type { createEditor } from "./monaco/create-editor";
import { MonacoEditor } from "./MonacoEditor";
import { baseEditorOptions } from "./options";
import { PlainEditor } from "./PlainEditor";
import type { Completer, EditorProps, Place, TextSelection } from "./types";
import { importsOf, useFold } from "./use-fold";
import styles from "./editor.module.css";

export interface CodeEditorHandle {
  /** With no place, to the first line after the imports. */
  goTo(place?: Place): void;
}

interface CodeEditorProps extends Omit<EditorProps, "selection" | "folded" | "onEnterFold"> {
  ref?: Ref<CodeEditorHandle>;
  complete: Completer;
  onStartEditing(): void;
}

/** Plain highlighted text, which turns into Monaco once the reader starts to edit. */
export function CodeEditor({ ref, complete, onStartEditing, ...props }: CodeEditorProps): ReactNode {
  const [monaco, setMonaco] = useState<{ createEditor: typeof createEditor }>();
  const [selection, setSelection] = useState<TextSelection>();
  const textarea = useRef<HTMLTextAreaElement>(null);
  const caretLine = useRef<HTMLDivElement>(null);
  const fold = useFold(props.source, props.problems);
  const { folded } = fold;

  const shared: EditorProps = {
    ...props,
    selection,
    folded,
    onEnterFold: () => fold.setOpen(true),
    onChange(source) {
      // An import must not vanish as it is typed.
      if (importsOf(source)?.end !== fold.imports?.end) fold.setOpen(true);
      props.onChange(source);
    },
  };

  /** The editor is as tall as its text, so it is the page that must follow the caret. */
  const keepInView = useCallback((top: number) => {
    caretLine.current?.style.setProperty("top", `${top}px`);
    caretLine.current?.scrollIntoView({ block: "nearest" });
  }, []);

  async function startEditing(): Promise<void> {
    onStartEditing();
    if (matchMedia("(pointer: coarse)").matches) return;
    // If Monaco cannot be fetched, the plain editor carries on.
    const loaded = await import("./monaco").catch(() => undefined);
    const plain = textarea.current;
    if (!loaded || !plain) return;
    // At once, so that no key lands between reading the caret and handing it over.
    flushSync(() => {
      const hasFocus = document.activeElement === plain;
      setSelection(hasFocus ? { start: plain.selectionStart, end: plain.selectionEnd } : undefined);
      setMonaco(loaded);
    });
  }

  useImperativeHandle(ref, () => ({
    goTo(place = { line: (folded?.lineCount ?? 0) + 1 }) {
      const offset = offsetOf(props.source, place);
      if (folded && offset < folded.end) fold.setOpen(true);
      setSelection({ start: offset, end: offset });
      if (textarea.current)
        keepInView(Math.max(place.line - (folded?.lineCount ?? 0), 0) * baseEditorOptions.lineHeight);
      void startEditing();
    },
  }));

  return (
    <div className={styles.editor} data-testid="editor">
      <FoldButton {...fold} />
      {monaco ? (
        <MonacoEditor {...shared} create={monaco.createEditor} complete={complete} onCaretMove={keepInView} />
      ) : (
        <PlainEditor {...shared} textareaRef={textarea} onStartEditing={startEditing} />
      )}
      <div ref={caretLine} className={styles.caretLine} />
    </div>
  );
}

function offsetOf(source: string, { line, column }: Place): number {
  const lines = source.split("\n");
  const lineStart = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  const indent = Math.max(lines[line - 1]?.search(/\S/) ?? 0, 0);
  return lineStart + (column === undefined ? indent : column - 1);
}
