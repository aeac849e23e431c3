import useBaseUrl from "@docusaurus/useBaseUrl";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { Button } from "../components/button/Button";
import { askToPersist } from "../components/storage/persist";
import { findCopy, isCopyAskedFor, removeCopy, saveCopy } from "./offline-copy";

const notes = {
  unsaved: "",
  saving: "Saving the book…",
  saved: "The book is saved in this browser.",
  failed: "The book could not be saved. Check your connection and your free space.",
};

/** Absent where the browser offers no service worker, as on plain HTTP from another machine. */
export function OfflineButton(): ReactNode {
  const baseUrl = useBaseUrl("/");
  const [state, setState] = useState<keyof typeof notes>();

  const save = useCallback(() => {
    setState("saving");
    askToPersist({ isChosen: true });
    saveCopy(baseUrl).then(
      () => setState("saved"),
      () => setState("failed"),
    );
  }, [baseUrl]);

  useEffect(() => {
    if (!("serviceWorker" in navigator) || process.env.NODE_ENV !== "production") return;
    findCopy(baseUrl).then(
      (copy) => {
        if (copy?.active) setState("saved");
        else if (copy?.installing || isCopyAskedFor()) save();
        else setState("unsaved");
      },
      // A browser that blocks storage refuses to say.
      () => {},
    );
  }, [baseUrl, save]);

  function toggle(): void {
    if (state === "saved") void removeCopy(baseUrl).then(() => setState("unsaved"));
    else if (state !== "saving") save();
  }

  if (!state) return null;
  return (
    <>
      <Button aria-disabled={state === "saving"} onClick={toggle}>
        {state === "saved" ? "Remove the saved copy" : "Save for reading offline"}
      </Button>
      <p role="status">{notes[state]}</p>
    </>
  );
}
