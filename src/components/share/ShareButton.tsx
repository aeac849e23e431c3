import { useState, type ReactNode } from "react";
import type { ShareDialog, Subject } from "./ShareDialog";

/** All that a page carries of sharing: the dialog and its libraries load on the first press. */
export function ShareButton(subject: Subject): ReactNode {
  const [loaded, setLoaded] = useState<{ ShareDialog: typeof ShareDialog } | "failed">();
  const open = () => import("./ShareDialog").then(setLoaded, () => setLoaded("failed"));
  return (
    <>
      <button type="button" className="bb-button bb-button--quiet" aria-haspopup="dialog" onClick={open}>
        {loaded === "failed" ? "Share did not load. Try again" : "Share"}
      </button>
      {typeof loaded === "object" && (
        <loaded.ShareDialog subject={subject} onClose={() => setLoaded(undefined)} />
      )}
    </>
  );
}
