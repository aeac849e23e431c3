import { useState, type ReactNode } from "react";
import { counted } from "../../core/format";
import { classNameIn } from "../../core/source";
import type { Code } from "./link-contents";
import styles from "./contents.module.css";

/** A text that a link would hold, to be read before it is made. A hundred runs have many, so each is drawn on demand. */
export function Held({ name, text }: { name: ReactNode; text: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className={styles.held} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        {name} · {counted(text.trimEnd().split("\n").length, "line")}
      </summary>
      {isOpen && <pre tabIndex={0}>{text}</pre>}
    </details>
  );
}

export function HeldCode({ code, inEditor }: { code: Code[]; inEditor?: string }): ReactNode {
  return code.map(({ series, text }, index) => {
    const what = [series ? `Code of “${series}”` : "Code", classNameIn(text)].filter(Boolean).join(": ");
    const differs = text === inEditor ? ", as in the editor" : <b>, not the code in the editor</b>;
    return (
      <Held
        key={index}
        text={text}
        name={
          <>
            {what}
            {inEditor !== undefined && differs}
          </>
        }
      />
    );
  });
}
