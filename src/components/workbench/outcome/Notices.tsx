import type { ReactNode } from "react";
import { listed } from "../../../core/format";
import { isCompiler, labelOf } from "../../../core/languages";
import { hasEnded } from "../../../core/runs";
import type { RuntimeId } from "../../../core/runtimes";
import { measuredSetups, requestedSetups } from "../../../core/setup";
import { Button } from "../../button/Button";
import { Notice } from "../../notice/Notice";
import { missingFrom, setupCommand } from "../../sandbox/connection";
import { SandboxNotice } from "../../sandbox/SandboxNotice";
import { useSandbox } from "../../sandbox/SandboxProvider";
import { useLoaded } from "../../waiting/use-loaded";
import { comparing, together, written } from "../requests";
import { changeOf, latestRun, refusalOf, showsRecording, type Display } from "../selectors";
import { useDraft, useRuns, useWorkbench } from "../use-workbench";
import styles from "./outcome.module.css";

/** Whatever keeps this example from running, or from having a recording. */
export function Notices({ display: { comparison, recorded } }: { display: Display }): ReactNode {
  const { example, unrecorded, link } = useWorkbench();
  const { language } = example;
  const { setup, run } = useDraft();
  const history = useRuns();
  const sandbox = useSandbox();
  const missing = (id: RuntimeId) => missingFrom(sandbox, language, id);
  const inView = [setup, ...(comparison && recorded ? measuredSetups(recorded) : [])];
  const absent = [...new Set(inView.map(({ runtime }) => runtime))].filter((id) => missing(id).length > 0);
  const [refusal, compare] = [refusalOf(history), link?.compare];

  return (
    <>
      {refusal && (
        <Notice tone="danger">
          <strong>Not run.</strong> {refusal}
        </Notice>
      )}
      <SandboxNotice offerSettings />
      {compare && !latestRun(history) && (
        <Notice
          action={
            <Button quiet onClick={() => run(comparing(setup, compare))}>
              Run the comparison
            </Button>
          }
        >
          This link compares{" "}
          {requestedSetups({ language, ...written(setup), compare })
            .map(({ series }) => series)
            .join(" / ")}
          .
        </Notice>
      )}
      {absent.length > 0 && (
        <Notice tone="warning">
          Absent from this sandbox: {isCompiler(language) && `${labelOf(language)} on `}
          {absent.map(labelOf).join(", ")}. Install with <code>{setupCommand(absent.flatMap(missing))}</code>
        </Notice>
      )}
      {unrecorded && showsRecording(history) && (
        <Notice tone="warning">
          <strong>Placeholder.</strong> {unrecorded}
        </Notice>
      )}
    </>
  );
}

interface ChangeNoticeProps {
  display: Display;
  /** What stands in its place when it has nothing to say. */
  children?: ReactNode;
}

/** Says when the chart is not about what is in the editor, and offers a fair comparison of old and new. */
export function ChangeNotice({ display, children }: ChangeNoticeProps): ReactNode {
  const { link } = useWorkbench();
  const { setup, run } = useDraft();
  const change = changeOf(display, setup);
  if (!change) return children;

  const { since, old } = change;
  const action = old && (
    <Button quiet onClick={() => run(together(old, setup))}>
      Measure old and new together
    </Button>
  );
  if (since.length === 0) {
    const { original } = display;
    const text = original
      ? `This version differs from ${original.origin === "link" ? "the link’s" : "the recorded one"}.`
      : "Drift can hide a small change.";
    return <Notice action={action}>{text}</Notice>;
  }
  return (
    <Notice action={action}>
      {link ? "Changed since this was measured: the" : "You have since changed the"} {listed(since)}.
    </Notice>
  );
}

const loadBeforeWords = () => import("../before-words").catch(console.error);

/** Which run "before" is, or why there is none. */
export function BeforeNote({ display }: { display: Display }): ReactNode {
  const { example } = useWorkbench();
  const { runs } = useRuns();
  const words = useLoaded(runs.length > 0 && loadBeforeWords).value;
  const text = display.shown && hasEnded(display.shown) && words?.beforeWords(display, runs, example);
  if (!text) return null;
  return (
    <p className={styles.before} data-testid="before">
      {text}
    </p>
  );
}
