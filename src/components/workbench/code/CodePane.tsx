import { useMemo, useRef, useState, type ReactNode } from "react";
import { languageFacts } from "../../../core/languages";
import { mainText } from "../../../core/source";
import { CodeEditor, type CodeEditorHandle } from "../../editor/CodeEditor";
import type { Place, Problem } from "../../editor/types";
import { problemsOf, tidyProblems } from "../problems";
import { resultOfSource } from "../selectors";
import { useEditorHelp } from "../use-editor-help";
import { useDraft, useSelected, useWorkbench } from "../use-workbench";
import { FileBar } from "./FileBar";
import { RunBar } from "./RunBar";
import styles from "./code.module.css";

export function CodePane(): ReactNode {
  const { example } = useWorkbench();
  const { setup, edit } = useDraft();
  const source = mainText(setup.source);
  const { language } = example;
  const editor = useRef<CodeEditorHandle>(null);
  const [isEditing, setIsEditing] = useState(false);
  const help = useEditorHelp({ language, runtime: setup.runtime, source }, isEditing);

  const ended = useSelected((history) => resultOfSource(history, setup.source));
  const problems = useMemo(() => {
    const found = ended ? problemsOf(ended) : [];
    return tidyProblems(found.length > 0 ? found : help.problems);
  }, [ended, help.problems]);

  return (
    <div className={styles.pane}>
      <FileBar onEdit={() => editor.current?.goTo()} />
      <div>
        <CodeEditor
          ref={editor}
          language={language}
          label={`${example.fileName}, ${languageFacts[language].label} source`}
          source={source}
          problems={problems}
          complete={help.complete}
          onChange={(text) => edit({ type: "type", text })}
          onStartEditing={() => setIsEditing(true)}
        />
        <div className={styles.dock}>
          <ProblemList problems={problems} onSelect={(place) => editor.current?.goTo(place)} />
          <RunBar />
        </div>
      </div>
    </div>
  );
}

interface ProblemListProps {
  problems: Problem[];
  onSelect(place: Place): void;
}

function ProblemList({ problems, onSelect }: ProblemListProps): ReactNode {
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
