import { useEffect, useMemo, useState, type ReactNode } from "react";
import type { Asked, Reveal } from "../../core/rooms/room";
import { isAnswered } from "../../core/runs";
import { Notice } from "../notice/Notice";
import { ResultView } from "../results/ResultView";
import type { FollowedRun } from "../sandbox/client/run-feed";
import { loadClient } from "../sandbox/load-client";
import { Printed, RunEnding, RunProgress } from "../workbench/outcome/RunStatus";
import { seatHeaders } from "./use-room";
import styles from "./room.module.css";

interface RevealedProps {
  address: string;
  question: Asked;
  reveal: Reveal;
  hostKey?: string;
}

/** The run that every screen follows, or the recording that stands in for it. */
export function Revealed({ address, question, reveal, hostKey }: RevealedProps): ReactNode {
  const { by, watchId, result, correct, problem } = reveal;
  const [followed, setFollowed] = useState<{ watchId: string; run: FollowedRun }>();

  useEffect(() => {
    if (!watchId) return;
    const leaving = new AbortController();
    const report = (run: FollowedRun) => leaving.signal.aborted || setFollowed({ watchId, run });
    // If this fails, the result still arrives with the room's own stream.
    loadClient()
      .then(({ watchRun }) => watchRun(address, watchId, leaving.signal, report, seatHeaders(hostKey)))
      .catch(() => {});
    return () => leaving.abort();
  }, [address, watchId, hostKey]);

  const ended = useMemo(() => result && { phase: "done" as const, result }, [result]);
  const live = followed?.watchId === watchId ? followed?.run : undefined;
  return (
    <div className={styles.result}>
      {problem && (
        <Notice tone="warning">The last run did not finish, so this is the earlier result. {problem}</Notice>
      )}
      {by === "recording" && <p className={styles.standIn}>A recording, not a live run</p>}
      {live && live.phase !== "done" && <RunProgress run={live} />}
      {result && <RunEnding result={result} />}
      {result && isAnswered(result) && correct?.length === 0 && (
        <Notice>No choice is marked as right or wrong. See the result below.</Notice>
      )}
      {by === "recording" ? (
        <ResultView recorded={result} chart={question.chart} title={question.title} />
      ) : (
        (ended ?? live) && <ResultView run={ended ?? live} chart={question.chart} title={question.title} />
      )}
      {result && <Printed result={result} />}
    </div>
  );
}
