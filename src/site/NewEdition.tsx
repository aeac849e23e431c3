import useBaseUrl from "@docusaurus/useBaseUrl";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "../components/button/Button";
import { unsaved } from "../components/storage/unsaved";
import { runStores } from "../components/workbench/run-store";
import { activateEdition, watchEditions } from "./editions";
import styles from "./NewEdition.module.css";

/** Offers the edition that the browser has saved behind the one on show. */
export function NewEdition(): ReactNode {
  const baseUrl = useBaseUrl("/");
  const [edition, setEdition] = useState<ServiceWorker>();
  useEffect(() => {
    const leaving = new AbortController();
    watchEditions(baseUrl, leaving.signal, setEdition).catch(() => {});
    return () => leaving.abort();
  }, [baseUrl]);
  if (!edition) return null;

  return (
    <aside className={styles.offer} aria-label="New edition">
      <span role="status">A new edition of the book is ready.</span>
      <Button onClick={() => reloadInto(edition)}>Reload</Button>
      <Button quiet onClick={() => setEdition(undefined)}>
        Later
      </Button>
    </aside>
  );
}

/** Drafts are saved as they are typed, and a run under way is taken up by the next page. */
async function reloadInto(edition: ServiceWorker): Promise<void> {
  await Promise.all(runStores.all().map((store) => store.saved.settled()));
  if (
    unsaved.read().length > 0 &&
    !confirm("Some of your work is not saved in this browser. Reload, and lose it?")
  )
    return;
  await activateEdition(edition);
  location.reload();
}
