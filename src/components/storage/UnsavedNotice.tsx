import { useCallback, useSyncExternalStore, type ReactNode } from "react";
import { Notice } from "../notice/Notice";
import { useLoaded } from "../waiting/use-loaded";
import { unsaved, type Rescue } from "./unsaved";
import styles from "./unsaved.module.css";

const NONE: Rescue[] = [];

/** Says what the browser has refused to store. A modal dialog blocks the page, so each has one of its own. */
export function UnsavedNotice(): ReactNode {
  const rescues = useSyncExternalStore(unsaved.subscribe, unsaved.read, () => NONE);
  return rescues.length > 0 && <Rescues rescues={rescues} />;
}

function Rescues({ rescues }: { rescues: Rescue[] }): ReactNode {
  const { value: loaded, error } = useLoaded(useCallback(() => import("./RescueList"), []));
  return (
    <div className={styles.unsaved} data-testid="unsaved">
      {loaded && <loaded.RescueList rescues={rescues} />}
      {error && (
        <Notice tone="danger">
          <strong>Not saved in this browser:</strong> {rescues.map(({ title }) => title).join(". ")}.
        </Notice>
      )}
    </div>
  );
}
