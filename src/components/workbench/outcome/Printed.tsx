import type { ReactNode } from "react";
import type { Result } from "../../../core/result";
import styles from "./outcome.module.css";

export function Printed({ result: { output } }: { result: Result }): ReactNode {
  if (!output) return null;
  return (
    <details className={styles.listing} open>
      <summary>Printed output</summary>
      <pre data-testid="output" tabIndex={0}>
        {output}
      </pre>
    </details>
  );
}
