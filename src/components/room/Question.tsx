import { Highlight, type Token } from "prism-react-renderer";
import type { CSSProperties, ReactNode } from "react";
import { languageFacts } from "../../core/languages";
import type { RunRequest } from "../../core/request";
import { runtimes } from "../../core/runtimes";
import { describeKnobs, requestedSetups } from "../../core/setup";
import { codeTheme } from "../editor/code-theme";
import { Notice } from "../notice/Notice";
import type { Room } from "./use-room";
import styles from "./room.module.css";

export function QuestionHeading({ question, tally, round, interruption }: Room): ReactNode {
  const waiting = round === undefined ? "Joining the room…" : "Waiting for the first question";
  return (
    <header className={styles.heading} aria-live="polite">
      {question && tally && (
        <p>
          Question {tally.current + 1} of {tally.questions}
        </p>
      )}
      <h1>{question ? question.text || question.title : waiting}</h1>
      {interruption && <Notice tone="warning">{interruption}</Notice>}
    </header>
  );
}

/** In columns. */
function indentOf(line: Token[]): number {
  const text = line.map(({ content }) => content).join("");
  return Math.max(0, text.replaceAll("\t", "    ").search(/\S/));
}

/** A question's source, to be read and not edited, and what it is to run on. A result says what it ran on. */
export function Code({ request, hasRun }: { request: RunRequest; hasRun?: boolean }): ReactNode {
  const setups = requestedSetups(request).map(({ runtime, knobs }) =>
    [runtimes[runtime].label, ...describeKnobs(knobs)].join(", "),
  );
  return (
    <figure className={styles.code}>
      {!hasRun && <figcaption>{setups.join(" · ")}</figcaption>}
      <Highlight
        code={request.source.trimEnd()}
        language={languageFacts[request.language].grammar}
        theme={codeTheme}
      >
        {({ tokens, getTokenProps }) => (
          <pre tabIndex={0}>
            {tokens.map((line, index) => (
              <div key={index} style={{ "--indent": indentOf(line) } as CSSProperties}>
                {line.map((token, position) => (
                  <span key={position} {...getTokenProps({ token })} />
                ))}
              </div>
            ))}
          </pre>
        )}
      </Highlight>
    </figure>
  );
}

interface TallyProps {
  choices: string[];
  counts?: number[];
  correct?: number[];
  /** The choice of whoever is looking. */
  own?: number;
}

export function Tally({ choices, counts = [], correct = [], own }: TallyProps): ReactNode {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return (
    <ol className={styles.tally} aria-label="Guesses">
      {choices.map((choice, index) => (
        <li
          key={index}
          data-correct={correct.includes(index)}
          style={{ "--share": `${(100 * (counts[index] ?? 0)) / (total || 1)}%` } as CSSProperties}
        >
          <span>
            {choice} {correct.includes(index) && <em>✓ borne out</em>} {index === own && <em>your guess</em>}
          </span>
          <b>{counts[index] ?? 0}</b>
        </li>
      ))}
    </ol>
  );
}
