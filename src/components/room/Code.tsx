import { Highlight, type Token } from "prism-react-renderer";
import type { CSSProperties, ReactNode } from "react";
import { languageFacts } from "../../core/languages";
import type { RunRequest } from "../../core/request";
import { runtimes } from "../../core/runtimes";
import { describeKnobs, requestedSetups } from "../../core/setup";
import { codeTheme } from "../editor/code-theme";
import styles from "./room.module.css";

/** In columns. */
function indentOf(line: Token[]): number {
  const text = line.map(({ content }) => content).join("");
  return Math.max(0, text.replaceAll("\t", "    ").search(/\S/));
}

/** A question's source, to be read and not edited, and what it will run on. */
export function Code({ request }: { request: RunRequest }): ReactNode {
  const setups = requestedSetups(request).map(({ runtime, knobs }) =>
    [runtimes[runtime].label, ...describeKnobs(knobs)].join(", "),
  );
  return (
    <figure className={styles.code}>
      <figcaption>{setups.join(" · ")}</figcaption>
      <Highlight code={request.source.trimEnd()} language={languageFacts[request.language].grammar} theme={codeTheme}>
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
