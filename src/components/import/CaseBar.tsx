import type { ReactNode } from "react";
import { counted } from "../../core/format";
import { Button } from "../button/Button";
import styles from "./import.module.css";
import type { Choice, Shown } from "./worker";

interface CaseBarProps {
  shown: Shown;
  filter: string;
  onChoose(choice: Choice): void;
  children: ReactNode;
}

export const countOf = ({ part, total }: Shown): string =>
  `${part.cases.length < total ? `${part.cases.length} of ` : ""}${counted(total, "case")}`;

/** Reaches any case of a file: by a filter, or a part at a time. */
export function CaseBar({ shown, filter, onChoose, children }: CaseBarProps): ReactNode {
  const { place, parts, total, shared } = shown;
  const turn = (label: string, to: number): ReactNode => (
    <Button quiet onClick={() => onChoose({ filter, place: (to + parts) % parts })}>
      {label}
    </Button>
  );
  return (
    <div className={styles.bar}>
      {total > 1 && (
        <input
          type="search"
          aria-label="Filter the cases"
          placeholder="Filter the cases"
          value={filter}
          onChange={(event) => onChoose({ filter: event.target.value, place: 0 })}
        />
      )}
      <span role="status">
        {parts > 1 && `Part ${place + 1} of ${parts.toLocaleString("en-GB")}: `}
        {countOf(shown)}
      </span>
      {parts > 1 && turn("Previous", place - 1)}
      {parts > 1 && turn("Next", place + 1)}
      {children}
      {shared && <small>These have in common: {shared}</small>}
    </div>
  );
}
