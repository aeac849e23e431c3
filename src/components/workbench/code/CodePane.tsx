import { useMemo, useRef, useState, type ReactNode } from "react";
import { languageFacts } from "../../../core/languages";
import type { ViewOptions } from "../../../core/links/link";
import { mainText } from "../../../core/source";
import { CodeEditor, type CodeEditorHandle } from "../../editor/CodeEditor";
import { problemsOf, tidyProblems } from "../problems";
import { resultOfSource } from "../selectors";
import { useEditorHelp } from "../use-editor-help";
import { useDraft, useSelected, useWorkbench } from "../use-workbench";
import { FileBar } from "./FileBar";
import { ProblemList } from "./ProblemList";
import { RunBar } from "./RunBar";
import styles from "./code.module.css";

export function CodePane({ viewOptions }: { viewOptions: ViewOptions }): ReactNode {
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
      <FileBar viewOptions={viewOptions} onEdit={() => editor.current?.goTo()} />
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
