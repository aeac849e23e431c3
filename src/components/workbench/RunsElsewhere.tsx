import Link from "@docusaurus/Link";
import { useLocation } from "@docusaurus/router";
import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { Button } from "../button/Button";
import { placeInQueue } from "../sandbox/queue-words";
import styles from "../sandbox/sandbox.module.css";
import { resumeRuns, runStores, leaveRuns } from "./run-store";
import { isMeasuring, latestRun, refusalOf } from "./selectors";
import type { History } from "./state";

function describe(history: History): string {
  const run = latestRun(history)?.state;
  if (!run || refusalOf(history)) return "Your run did not start";
  if (run.phase === "done") return "Your run has ended";
  return run.phase === "queued" ? placeInQueue(run) : "Your run is under way";
}

/** The reader's runs whose examples are on other pages, with the way back to each. */
export function RunsElsewhere(): ReactNode {
  useSyncExternalStore(runStores.subscribe, runStores.revision, () => 0);
  const { pathname, search, hash } = useLocation();
  useEffect(() => {
    resumeRuns();
    window.addEventListener("pagehide", leaveRuns);
    window.addEventListener("pageshow", resumeRuns);
    return () => {
      window.removeEventListener("pagehide", leaveRuns);
      window.removeEventListener("pageshow", resumeRuns);
    };
  }, []);

  const elsewhere = runStores.all().filter((store) => store.isElsewhere);
  if (elsewhere.length === 0) return null;
  return (
    <ul className={styles.elsewhere} aria-label="Your runs on other pages">
      {elsewhere.map((store) => (
        <li key={store.exampleId}>
          <span role="status">{describe(store.state)}</span>
          {store.submitted?.page !== pathname + search + hash && <Link to={store.submitted?.page}>Show</Link>}
          <Button
            quiet
            onClick={() => {
              store.stop();
              store.markSeen();
            }}
          >
            {isMeasuring(store.state) ? "Stop" : "Dismiss"}
          </Button>
        </li>
      ))}
    </ul>
  );
}
