import { memo, useState, type CSSProperties, type ReactNode } from "react";
import type { View, ViewKind } from "../../core/inspection";
import styles from "./inspection.module.css";
import { highlight, indentOf, isRefusal, pathsToRefusals } from "./lines";

/** Colours cost an element each; a longer listing goes on in plain text. */
const COLOURED_LINES = 3000;

/** A tree this long hides its refusals below the fold. */
const LONG_TREE = 15;

export const Listing = memo(function Listing({ kind, view }: { kind: ViewKind; view: View }): ReactNode {
  const [onlyRefusals, setOnlyRefusals] = useState(false);
  if ("unavailable" in view)
    return (
      <p className={styles.nothing} data-testid="unavailable">
        {view.unavailable}
      </p>
    );

  const all = view.text.split("\n");
  const refusals = kind === "inlining" && all.length > LONG_TREE ? all.filter(isRefusal).length : 0;
  const lines = refusals > 0 && onlyRefusals ? pathsToRefusals(all) : all;
  return (
    <div className={styles.sheet}>
      {refusals > 0 && (
        <label className={styles.refusals}>
          <input type="checkbox" checked={onlyRefusals} onChange={() => setOnlyRefusals(!onlyRefusals)} />
          Only the calls that were not inlined ({refusals})
        </label>
      )}
      <pre className={styles.listing} role="group" aria-label="Listing" tabIndex={0}>
        {lines.slice(0, COLOURED_LINES).map((line, index) => (
          <Line key={index} line={line} kind={kind} />
        ))}
        {lines.slice(COLOURED_LINES).join("\n")}
      </pre>
    </div>
  );
});

function Line({ line, kind }: { line: string; kind: ViewKind }): ReactNode {
  const spans = highlight(line, kind).map(({ text, role }) => (
    <span key={role ?? "code"} data-role={role}>
      {text}
    </span>
  ));
  if (kind !== "inlining") return [...spans, "\n"];
  const hang = { "--hang": `${Math.min(indentOf(line) + 4, 24)}ch` } as CSSProperties;
  return (
    <span className={styles.decision} style={hang}>
      {line ? spans : "\n"}
    </span>
  );
}
