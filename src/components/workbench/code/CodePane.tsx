import { useMemo, useRef, useState, type ReactNode } from "react";
import { languageFacts } from "../../../core/languages";
import { CodeEditor, type CodeEditorHandle } from "../../editor/CodeEditor";
import { problemsOf, tidyProblems } from "../problems";
import { useEditorHelp } from "../use-editor-help";
import type { Bench } from "../use-workbench";
import { FileBar } from "./FileBar";
import { ProblemList } from "./ProblemList";
import { RunBar } from "./RunBar";
import styles from "./code.module.css";

export function CodePane({ bench }: { bench: Bench }): ReactNode {
  const { example, draft, setup, session } = bench;
  const { language } = example;
  const editor = useRef<CodeEditorHandle>(null);
  const [isEditing, setIsEditing] = useState(false);
  const help = useEditorHelp({ language, runtime: setup.runtime, source: setup.source }, isEditing);

  // A run's line numbers hold only for the text that was run.
  const { latest } = session;
  const ended = latest?.source === setup.source && !session.isRunning ? latest.run.result : undefined;
  const problems = useMemo(() => {
    const found = ended ? problemsOf(ended) : [];
    return tidyProblems(found.length > 0 ? found : help.problems);
  }, [ended, help.problems]);

  return (
    <div className={styles.pane}>
      <FileBar bench={bench} onEdit={() => editor.current?.goTo()} />
      <div>
        <CodeEditor
          ref={editor}
          language={language}
          label={`${example.fileName}, ${languageFacts[language].label} source`}
          source={draft.source}
          problems={problems}
          complete={help.complete}
          onChange={draft.type}
          onStartEditing={() => setIsEditing(true)}
        />
        <div className={styles.dock}>
          <ProblemList problems={problems} onSelect={(place) => editor.current?.goTo(place)} />
          <RunBar bench={bench} />
        </div>
      </div>
    </div>
  );
}
