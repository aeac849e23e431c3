import Link from "@docusaurus/Link";
import { sort } from "d3-array";
import { useMemo, type ReactNode } from "react";
import { warningsOf } from "../../core/coach";
import type { Result } from "../../core/result";
import { changesBetween, verdictsOf, type Verdict } from "../../core/verdict";
import styles from "./results.module.css";

interface FindingsProps {
  result: Result;
  ghost?: Result;
  isRunning: boolean;
  /** Whether a screen reader should hear the verdict: yes for the reader's own run. */
  announce: boolean;
}

/** Differences come first, since a long list is folded. */
const isUndecided = ({ outcome }: Verdict): boolean => outcome !== "faster" && outcome !== "slower";

/** What the numbers mean, in words. They wait for the end of the run, so that none is taken back. */
export function Findings({ result, ghost, isRunning, announce }: FindingsProps): ReactNode {
  const { verdicts, changes, warnings } = useMemo(
    () => ({
      verdicts: isRunning ? [] : sort(verdictsOf(result), isUndecided).map(({ text }) => `${text}.`),
      changes: isRunning || !ghost ? [] : changesBetween(ghost, result).map(({ text }) => `${text}.`),
      warnings: isRunning ? [] : warningsOf(result),
    }),
    [result, ghost, isRunning],
  );
  const failures = isRunning ? 0 : result.cases.filter(({ status }) => status !== "ok").length;

  return (
    <div className={styles.findings}>
      {result.preset === "smoke" && (
        <p className={styles.caution}>This is no measurement: a smoke run only shows that the code runs.</p>
      )}
      {failures > 0 && (
        <p className={styles.note}>
          {failures} of {result.cases.length} {result.cases.length === 1 ? "case" : "cases"} did not finish.
          The table says why.
        </p>
      )}
      <div aria-live={announce ? "polite" : "off"} data-testid="verdict">
        <Folded className={styles.verdict} noun="comparison" items={verdicts} />
        <Folded className={styles.change} noun="change" items={changes} />
      </div>
      <Folded
        className={styles.caution}
        noun="warning"
        items={warnings.map(({ text, link }) => (
          <>
            {text} <Link to={link}>What this means</Link>
          </>
        ))}
      />
      <Folded className={styles.note} noun="note" items={result.notes} />
    </div>
  );
}

const MOST_UNFOLDED = 3;

function Folded({
  items,
  noun,
  className,
}: {
  items: ReactNode[];
  noun: string;
  className?: string;
}): ReactNode {
  const paragraphs = items.map((item, index) => (
    <p key={index} className={className}>
      {item}
    </p>
  ));
  if (items.length <= MOST_UNFOLDED) return paragraphs;
  const shown = MOST_UNFOLDED - 1;
  return (
    <>
      {paragraphs.slice(0, shown)}
      <details>
        <summary>
          {items.length - shown} more {noun}s
        </summary>
        {paragraphs.slice(shown)}
      </details>
    </>
  );
}
