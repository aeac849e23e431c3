import { useRef, type KeyboardEvent, type ReactNode } from "react";
import type { ExampleData } from "../../core/example-data";
import { Explanation } from "../claims/Explanation";
import { CodePane } from "./code/CodePane";
import type { Opening } from "./opening";
import { Announcement } from "./outcome/Announcement";
import { ResultPane } from "./outcome/ResultPane";
import { useWorkbench, type Bench } from "./use-workbench";
import styles from "./Workbench.module.css";

interface WorkbenchProps {
  data: ExampleData;
  opening?: Opening;
  /** Text in the code's column. When the panes are stacked, `below` follows the chart. */
  above?: ReactNode;
  below?: ReactNode;
}

/** Source that can be edited and run, beside its chart. */
export function Workbench({ data, opening, above, below }: WorkbenchProps): ReactNode {
  const plainBench = useWorkbench(data, opening);
  const results = useRef<HTMLDivElement>(null);

  const bench: Bench = {
    ...plainBench,
    run(changes) {
      plainBench.run(changes);
      // When the panes are stacked, the chart may be out of sight.
      const pane = results.current;
      if (pane && pane.getBoundingClientRect().top > window.innerHeight * 0.4) {
        pane.scrollIntoView({ block: "nearest" });
      }
    },
  };

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    // A link in the explanation keeps its own meaning for these keys.
    if (event.target instanceof HTMLAnchorElement) return;
    // The keys of a dialog reach its parent in React, wherever it lies in the page.
    if (!event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) bench.run();
  }

  return (
    <div className={styles.workbench} onKeyDownCapture={runOnShortcut}>
      <div className={styles.columns}>
        <div>
          {above}
          <CodePane bench={bench} />
        </div>
        <div ref={results} className={styles.results}>
          <ResultPane bench={bench} />
          <Announcement run={bench.session.latest?.run} />
        </div>
        <Explanation bench={bench}>{below}</Explanation>
      </div>
    </div>
  );
}
