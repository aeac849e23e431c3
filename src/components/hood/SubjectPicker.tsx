import type { ReactNode } from "react";
import type { Subject } from "./subjects";

interface SubjectPickerProps {
  label: string;
  subjects: Subject[];
  picked: Subject;
  onPick: (label: string) => void;
}

export function SubjectPicker({ label, subjects, picked, onPick }: SubjectPickerProps): ReactNode {
  return (
    <select
      className="bb-select"
      aria-label={label}
      value={picked.label}
      onChange={(event) => onPick(event.target.value)}
    >
      {subjects.map(({ label }) => (
        <option key={label} value={label}>
          {label}
        </option>
      ))}
    </select>
  );
}
