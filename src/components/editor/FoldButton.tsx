import type { ReactNode } from "react";
import type { Fold } from "./use-fold";
import styles from "./fold.module.css";

/** Stands in the place of the folded lines, or beside the first of them. */
export function FoldButton({ imports, folded, setOpen }: Fold): ReactNode {
  if (!imports) return null;
  const name = `${imports.importCount} imports`;
  return (
    <div className={styles.row} data-folded={!!folded}>
      <button
        type="button"
        className={styles.fold}
        aria-label={name}
        aria-expanded={!folded}
        title={folded ? "Show the imports" : "Fold the imports"}
        onClick={() => setOpen(!!folded)}
      >
        {folded && <span>{name}</span>}
      </button>
    </div>
  );
}
