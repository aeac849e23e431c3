import type { ReactNode } from "react";
import { describeNeeds } from "../../core/claims/needs";
import { useDraft, useWorkbench } from "../workbench/use-workbench";
import styles from "./claims.module.css";
import type { PlacedJudgement } from "./use-judgements";

const states = {
  true: { word: "Holds", sign: "✓" },
  false: { word: "Fails", sign: "✗" },
  null: { word: "Undecided", sign: "?" },
};

/** What the text relies on, and whether it is so. */
export function Claims({ judgements }: { judgements: PlacedJudgement[] }): ReactNode {
  const { needs } = useWorkbench().example;
  const changed = useDraft().changes.length > 0;
  if (judgements.length === 0) return null;
  return (
    <div className={styles.claims} data-testid="claims" data-changed={changed}>
      <p>
        <b>{changed ? "Claims about the original, not your version" : "What the text claims"}</b>
        {needs && ` · needs ${describeNeeds(needs)}`}
      </p>
      <ul>
        {judgements.map(({ text, holds, where, evidence }) => (
          <li key={text} data-holds={String(holds)}>
            <span className={styles.sign} aria-hidden="true">
              {states[`${holds}`].sign}
            </span>
            <span>
              {text}
              <small>
                {states[`${holds}`].word} {where}: {evidence}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
