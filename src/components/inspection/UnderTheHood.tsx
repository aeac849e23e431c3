import { lazy, Suspense, type ReactNode } from "react";
import type { Inspection } from "../../core/inspection";
import styles from "./inspection.module.css";

export interface HoodProps {
  inspections?: Inspection[];
  loading?: boolean;
  /** Why the listings could not be gathered. */
  problem?: string;
  /** Starts the pass that gathers them. */
  onInspect?: () => void;
}

const NotFetched = (): ReactNode => (
  <p className={styles.nothing}>This view could not be fetched. Reload the page to try again.</p>
);

const InspectionView = lazy(() => import("./InspectionView").catch(() => ({ default: NotFetched })));

/** Few readers open this tab, so a chapter loads without it. */
export function UnderTheHood(props: HoodProps & { isMeasuring: boolean }): ReactNode {
  return (
    <Suspense fallback={<p className={styles.nothing}>Opening the hood…</p>}>
      <InspectionView {...props} />
    </Suspense>
  );
}
