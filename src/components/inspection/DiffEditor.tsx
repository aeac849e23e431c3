import { useEffect, useRef, useState, type ReactNode } from "react";
import { loadMonaco, type Monaco } from "../editor/load-monaco";
import { baseEditorOptions } from "../editor/options";
import styles from "./inspection.module.css";

export function DiffEditor({ left, right }: { left: string; right: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [monaco, setMonaco] = useState<Monaco | "failed">();

  useEffect(() => {
    loadMonaco().then(setMonaco, () => setMonaco("failed"));
  }, []);

  useEffect(() => {
    if (typeof monaco !== "object" || !host.current) return;
    const original = monaco.editor.createModel(left, "plaintext");
    const modified = monaco.editor.createModel(right, "plaintext");
    const editor = monaco.editor.createDiffEditor(host.current, {
      ...baseEditorOptions,
      readOnly: true,
      domReadOnly: true,
      tabFocusMode: true,
      renderMarginRevertIcon: false,
      renderGutterMenu: false,
      renderSideBySideInlineBreakpoint: 640,
      // Indentation is the shape of the inlining tree.
      ignoreTrimWhitespace: false,
      originalAriaLabel: "Left listing",
      modifiedAriaLabel: "Right listing",
    });
    // Ours to dispose of, which cancels a diff still being computed before its texts are gone.
    const diff = editor.createViewModel({ original, modified });
    editor.setModel(diff);
    editor.revealFirstDiff();
    return () => {
      editor.setModel(null);
      for (const part of [diff, editor, original, modified]) part.dispose();
    };
  }, [monaco, left, right]);

  if (monaco === "failed") return <p className={styles.nothing}>The diff view could not be loaded.</p>;
  return (
    <>
      {left === right && <p className={styles.footnote}>The two listings are identical.</p>}
      <div ref={host} className={styles.diff} aria-busy={!monaco} />
    </>
  );
}
