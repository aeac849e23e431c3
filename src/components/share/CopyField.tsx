import { useRef, useState, type ReactNode } from "react";
import { Button } from "../button/Button";
import styles from "./share.module.css";

interface CopyFieldProps {
  label: string;
  text: string;
  /** Keeps the text off the screen, which may be a projector's. */
  isSecret?: boolean;
}

export function CopyField({ label, text, isSecret }: CopyFieldProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; words: string }>();

  function copy(): void {
    field.current?.select();
    // `navigator.clipboard` does not exist on plain HTTP. This works on both.
    setOutcome({ text, words: document.execCommand("copy") ? "Copied" : "Press Ctrl+C" });
  }

  return (
    <div className={styles.copy} data-secret={isSecret}>
      <label>
        <span>{label}</span>
        <input ref={field} readOnly value={text} onFocus={(event) => event.target.select()} />
      </label>
      <Button aria-label={`Copy: ${label}`} onClick={copy}>
        <span role="status">{outcome?.text === text ? outcome.words : "Copy"}</span>
      </Button>
    </div>
  );
}
