import { useEffect, useRef, useState, type ReactNode } from "react";
import type { ViewKind } from "../../core/inspection";
import { Dialog } from "../dialog/Dialog";
import { baseEditorOptions } from "../editor/options";
import { Tabs } from "../results/Tabs";
import { useLoaded } from "../waiting/use-loaded";
import { Listing } from "./Listing";
import { MethodPicker } from "./MethodPicker";
import { listingOf, viewTabsOf, type InspectedMethod } from "./methods";
import styles from "./inspection.module.css";

interface DiffDialogProps {
  methods: InspectedMethod[];
  initial: { left: string; right: string; kind: ViewKind };
  onClose(): void;
}

/** Two listings need more room than there is beside the text. */
export function DiffDialog({ methods, initial, onClose }: DiffDialogProps): ReactNode {
  const [choice, setChoice] = useState(initial);

  const [left, right] = [choice.left, choice.right].map(
    (wanted) => methods.find(({ label }) => label === wanted) ?? methods[0],
  );
  if (!left || !right) return null;
  const tabs = viewTabsOf(left, right);
  const kind = (tabs.find(({ id }) => id === choice.kind) ?? tabs[0])?.id ?? choice.kind;
  const [before, after] = [listingOf(left, kind), listingOf(right, kind)];

  return (
    <Dialog
      title="Listings side by side"
      className={`${styles.inspection} ${styles.dialog}`}
      onClose={onClose}
    >
      <Tabs
        nested
        label="Listings"
        tabs={tabs}
        selected={kind}
        onSelect={(kind) => setChoice({ ...choice, kind })}
      >
        <div className={styles.sides}>
          <MethodPicker
            label="Left side"
            methods={methods}
            picked={left}
            onPick={(left) => setChoice({ ...choice, left })}
          />
          <MethodPicker
            label="Right side"
            methods={methods}
            picked={right}
            onPick={(right) => setChoice({ ...choice, right })}
          />
        </div>
        {"text" in before && "text" in after ? (
          <DiffEditor left={before.text} right={after.text} />
        ) : (
          <div className={styles.sides}>
            <Listing kind={kind} view={before} />
            <Listing kind={kind} view={after} />
          </div>
        )}
      </Tabs>
    </Dialog>
  );
}

const loadMonaco = async () => (await import("../editor/monaco")).monaco;

function DiffEditor({ left, right }: { left: string; right: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const { value: monaco, error } = useLoaded(loadMonaco);

  useEffect(() => {
    if (!monaco || !host.current) return;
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

  if (error) return <p className={styles.nothing}>The diff view could not be loaded.</p>;
  return (
    <>
      {left === right && <p className={styles.footnote}>The two listings are identical.</p>}
      <div ref={host} className={styles.diff} aria-busy={!monaco} />
    </>
  );
}
