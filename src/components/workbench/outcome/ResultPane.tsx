import { useEffect, useMemo, type ReactNode } from "react";
import type { RunState } from "../../../core/reducer";
import { Claims } from "../../claims/Claims";
import { GuessCover } from "../../claims/GuessCover";
import { useJudgements } from "../../claims/use-judgements";
import { Provenance } from "../../results/Provenance";
import { ResultView } from "../../results/ResultView";
import { rememberRun } from "../../storage/last-run";
import { isKept } from "../opening";
import { ghostOf, historyOf } from "../session";
import { useInspection } from "../../inspection/use-inspection";
import { useRecordedListings } from "../useRecordedListings";
import type { Bench } from "../use-workbench";
import { BenchNotices } from "./Notices";
import { BookComparisons } from "./BookComparisons";
import { ChangeNotice } from "./ChangeNotice";
import { History } from "./History";
import { Printed } from "./Printed";
import { RunEnding } from "./RunEnding";
import { RunDone, RunProgress } from "./RunProgress";
import styles from "./outcome.module.css";

export function ResultPane({ bench }: { bench: Bench }): ReactNode {
  const { example, recording, recordedCharts, session, opening, pins } = bench;
  const { shown, latest } = session;
  const pinned = [...(opening?.runs ?? []), ...pins.results];
  const history = historyOf(session.measured, pinned);

  const run = useMemo((): RunState | undefined => {
    if (shown.kind === "earlier") return { phase: "done", result: shown.result };
    return shown.kind === "latest" ? latest?.run : undefined;
  }, [shown, latest]);
  const comparison = shown.kind === "recorded" ? shown.comparison : undefined;
  const recorded = comparison === undefined ? recording?.result : recording?.comparisons[comparison];
  const behind = run && ghostOf(run.result, history, pinned);
  // A run that no server vouches for is drawn only under its own label.
  const ghost = behind && isKept(behind) && !behind.measuredHere ? undefined : behind;
  const result = run?.result ?? recorded;
  // A run with no cases leaves the result before it on the chart, and the listings must be that one's.
  const charted = result?.cases.length ? result : (ghost ?? recorded);
  // Unless it printed something: that is its result, and must not lie under another run's chart.
  const onlyPrinted = run?.phase === "done" && run.result.cases.length === 0 && run.result.output !== "";
  const liveHood = useInspection(charted, session.isRunning);
  const hood = useRecordedListings(bench, charted) ?? liveHood;
  const judgements = useJudgements(bench);

  const newest = session.measured.at(-1);
  useEffect(() => newest && rememberRun(example.title, newest), [example.title, newest]);

  return (
    <GuessCover bench={bench} deciding={judgements[0]}>
      <div className={styles.pane}>
        <BookComparisons bench={bench} />
        {session.isRunning && latest && <RunProgress run={latest.run} />}
        <BenchNotices bench={bench} />
        {run?.phase === "done" && <RunEnding result={run.result} />}
        {result && !session.isRunning && (
          <ChangeNotice bench={bench} result={result} ghost={ghost}>
            {shown.kind === "latest" && <RunDone result={result} />}
          </ChangeNotice>
        )}
        {!onlyPrinted && (
          <ResultView
            run={run}
            recorded={recorded}
            recordedCharts={comparison === undefined ? recordedCharts : undefined}
            ghost={ghost}
            title={example.title}
            chart={example.chart}
            viewOptions={bench.viewOptions}
            onViewOptions={bench.setViewOptions}
            hood={hood}
          />
        )}
        {result && <Printed result={result} />}
        {result && (result.output || isKept(result)) && result.cases.length === 0 && !session.isRunning && (
          <Provenance result={result} origin={run ? "run" : "recorded"} />
        )}
        <Claims bench={bench} judgements={judgements} />
        <History bench={bench} results={history} pins={pins} shown={run?.result} ghost={ghost} />
      </div>
    </GuessCover>
  );
}
