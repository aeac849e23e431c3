import { useState, type ReactNode } from "react";
import type { ViewKind } from "../../core/inspection";
import { Dialog } from "../dialog/Dialog";
import { Tabs } from "../results/Tabs";
import { DiffEditor } from "./DiffEditor";
import styles from "./inspection.module.css";
import { Listing } from "./Listing";
import { MethodPicker } from "./MethodPicker";
import { listingOf, viewTabsOf, type InspectedMethod } from "./methods";

interface Choice {
  left: string;
  right: string;
  kind: ViewKind;
}

/** Two listings need more room than there is beside the text. */
export function DiffDialog({
  methods,
  initial,
  onClose,
}: {
  methods: InspectedMethod[];
  initial: Choice;
  onClose: () => void;
}): ReactNode {
  const [choice, setChoice] = useState(initial);

  const [left, right] = [choice.left, choice.right].map(
    (wanted) => methods.find(({ label }) => label === wanted) ?? methods[0],
  );
  if (!left || !right) return null;
  const tabs = viewTabsOf(left, right);
  const kind = (tabs.find(({ id }) => id === choice.kind) ?? tabs[0])?.id ?? choice.kind;
  const [before, after] = [listingOf(left, kind), listingOf(right, kind)];

  return (
    <Dialog title="Listings side by side" className={`${styles.inspection} ${styles.dialog}`} onClose={onClose}>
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
