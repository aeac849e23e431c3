import { useEffect, useState, type ReactNode } from "react";
import { Button } from "../button/Button";
import { save } from "../export/save";
import { unsaved, type Rescue } from "./unsaved";
import styles from "./unsaved.module.css";

/** Once folded, it stays so until something else fails: a draft fails again with every key. */
export function RescueList({ rescues }: { rescues: Rescue[] }): ReactNode {
  const [seen, setSeen] = useState<string[]>([]);
  const titles = rescues.map(({ title }) => title);
  const isOpen = titles.length > seen.length || titles.some((title) => !seen.includes(title));

  useEffect(() => {
    if (!isOpen) return;
    const confirmLeaving = (event: Event): void => event.preventDefault();
    window.addEventListener("beforeunload", confirmLeaving);
    return () => window.removeEventListener("beforeunload", confirmLeaving);
  }, [isOpen]);

  return (
    <section className={styles.list} aria-label="Not saved">
      <header>
        <strong role="alert">Not saved in this browser{!isOpen && ` (${rescues.length})`}</strong>
        {isOpen && (
          <Button quiet onClick={() => unsaved.retry()}>
            Try again
          </Button>
        )}
        <Button quiet aria-expanded={isOpen} onClick={() => setSeen(isOpen ? titles : [])}>
          {isOpen ? "Hide" : "Show"}
        </Button>
      </header>
      {isOpen && (
        <>
          <p>Its storage is full or blocked. Keep what you need before you close or reload this page.</p>
          <ul>
            {rescues.map((rescue, index) => (
              <Offer key={index} rescue={rescue} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

/** The text stays off the screen, which may be a projector's. */
function Offer({ rescue }: { rescue: Rescue }): ReactNode {
  const { title, use, fileName } = rescue;
  const [outcome, setOutcome] = useState<{ rescue: Rescue; isCopied: boolean }>();
  return (
    <li>
      <span>
        <b>{title}.</b> {use}
      </span>
      <Button quiet aria-label={`Download: ${title}`} onClick={() => save(fileName, rescue.text)}>
        Download
      </Button>
      <Button
        quiet
        aria-label={`Copy: ${title}`}
        onClick={async () => setOutcome({ rescue, isCopied: await copy(rescue.text) })}
      >
        <span role="status">
          {outcome?.rescue !== rescue ? "Copy" : outcome.isCopied ? "Copied" : "Not copied"}
        </span>
      </Button>
    </li>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no `navigator.clipboard` on plain HTTP.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}
