import type { ReactNode } from "react";
import type { InspectedMethod } from "./methods";

interface MethodPickerProps {
  label: string;
  methods: InspectedMethod[];
  picked: InspectedMethod;
  onPick: (label: string) => void;
}

export function MethodPicker({ label, methods, picked, onPick }: MethodPickerProps): ReactNode {
  return (
    <select
      className="bb-select"
      aria-label={label}
      value={picked.label}
      onChange={(event) => onPick(event.target.value)}
    >
      {methods.map(({ label }) => (
        <option key={label} value={label}>
          {label}
        </option>
      ))}
    </select>
  );
}
