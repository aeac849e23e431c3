import type { ReactNode } from "react";
import { languageFacts } from "../../../core/languages";
import { runtimes } from "../../../core/runtimes";
import { requestedSetups } from "../../../core/setup";
import { Notice } from "../../notice/Notice";
import { SandboxNotice } from "../../sandbox/SandboxNotice";
import { setupCommand } from "../../sandbox/connection";
import { setupsIn } from "../requests";
import type { Bench } from "../use-workbench";

/** Whatever keeps this example from running, or from having a recording. */
export function BenchNotices({ bench }: { bench: Bench }): ReactNode {
  const { example, recording, unrecorded, setup, session } = bench;
  const { shown, refusal } = session;
  const comparison =
    shown.kind === "recorded" && shown.comparison && recording?.comparisons[shown.comparison];
  const inView = new Set([setup, ...(comparison ? setupsIn(comparison) : [])].map(({ runtime }) => runtime));
  const absent = [...inView].filter((id) => bench.missing(id).length > 0);
  const compare = bench.opening?.link.compare;
  const language = example.language === "scala" ? `${languageFacts.scala.label} on ` : "";

  return (
    <>
      {refusal && (
        <Notice tone="danger">
          <strong>Not run.</strong> {refusal}
        </Notice>
      )}
      <SandboxNotice offerSettings />
      {compare && !session.latest && (
        <Notice
          action={
            <button
              type="button"
              className="bb-button bb-button--quiet"
              onClick={() => bench.run({ knobs: {}, compare })}
            >
              Run the comparison
            </button>
          }
        >
          This link compares{" "}
          {requestedSetups({ language: example.language, ...setup, compare })
            .map(({ series }) => series)
            .join(" / ")}
          .
        </Notice>
      )}
      {absent.length > 0 && (
        <Notice tone="warning">
          Absent from this sandbox: {language + absent.map((id) => runtimes[id].label).join(", ")}. Install
          with <code>{setupCommand(absent.flatMap(bench.missing))}</code>
        </Notice>
      )}
      {unrecorded && shown.kind === "recorded" && (
        <Notice tone="warning">
          <strong>Placeholder.</strong> {unrecorded}
        </Notice>
      )}
    </>
  );
}
