import type { ReactNode } from "react";
import type { Place, Problem } from "../../editor/types";
import styles from "./code.module.css";

interface ProblemListProps {
  problems: Problem[];
  onSelect(place: Place): void;
}

export function ProblemList({ problems, onSelect }: ProblemListProps): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className={styles.problems} aria-label="Problems">
      {problems.map((problem, index) => (
        <li key={index}>
          <button type="button" data-severity={problem.severity} onClick={() => onSelect(problem)}>
            <b>
              {problem.severity === "error" ? "Error" : "Warning"}, line {problem.line}
            </b>{" "}
            <span>{problem.message.replaceAll("\n", " · ")}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
