import { memo, type ReactNode } from "react";
import type { View, ViewKind } from "../../core/inspection";
import { highlight } from "./highlight";
import styles from "./hood.module.css";

/** Colours cost an element each; a longer listing goes on in plain text. */
const COLOURED_LINES = 3000;

export const Listing = memo(function Listing({ kind, view }: { kind: ViewKind; view: View }): ReactNode {
  if ("unavailable" in view)
    return (
      <p className={styles.nothing} data-testid="unavailable">
        {view.unavailable}
      </p>
    );
  const lines = view.text.split("\n");
  return (
    <pre className={styles.listing} role="group" aria-label="Listing" tabIndex={0}>
      {lines.slice(0, COLOURED_LINES).map((line, index) => (
        <span key={index}>
          {highlight(line, kind).map(({ text, role }) =>
            role ? (
              <span key={role} data-role={role}>
                {text}
              </span>
            ) : (
              text
            ),
          )}
          {"\n"}
        </span>
      ))}
      {lines.slice(COLOURED_LINES).join("\n")}
    </pre>
  );
});
