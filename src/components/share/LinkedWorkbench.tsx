import { type ReactNode } from "react";
import { languageFacts, runtimesOf } from "../../core/languages";
import { runtimes } from "../../core/runtimes";
import type { ExampleData } from "../../core/example-data";
import { Notice } from "../notice/Notice";
import { ResultView } from "../results/ResultView";
import { useSandbox } from "../sandbox/SandboxProvider";
import { missingFrom } from "../sandbox/connection";
import { Workbench } from "../workbench/Workbench";
import { linkedExample } from "./linked-example";
import styles from "./pages.module.css";
import type { Opened } from "./use-link";

interface LinkedWorkbenchProps {
  opened: Opened;
  book?: ExampleData;
  above?: ReactNode;
  below?: ReactNode;
}

/** What a link holds, ready to be edited and run. */
export function LinkedWorkbench({ opened, book = opened.book, ...prose }: LinkedWorkbenchProps): ReactNode {
  const example = linkedExample(opened, book);
  const { result, chart, title } = opened.link;
  if (!example) {
    return (
      <div className={styles.card}>
        <ResultView run={result && { phase: "done", result }} viewOptions={chart} title={title} />
      </div>
    );
  }
  return (
    <>
      <AbsentRuntime opened={opened} />
      <Workbench key={opened.key} {...example} {...prose} />
    </>
  );
}

/** A link never changes runtime without saying so. */
function AbsentRuntime({ opened: { link } }: { opened: Opened }): ReactNode {
  const sandbox = useSandbox();
  const { language, runtime } = link;
  if (!language || !runtime) return null;
  const known = runtimesOf(language).find((id) => id === runtime);
  if (known && missingFrom(sandbox, language, known).length === 0) return null;
  return (
    <div className={styles.absent}>
      <Notice tone="warning">
        {known
          ? `This link was made for ${runtimes[known].label}, which this sandbox lacks. You can read it, or pick another runtime, whose result may differ.`
          : `This link was made for the runtime “${runtime}”, which this version of Benchbook does not have. ${runtimes[languageFacts[language].defaultRuntime].label} stands in, and its result may differ.`}
      </Notice>
    </div>
  );
}
