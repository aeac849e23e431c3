import { useState, type ReactNode } from "react";

type Dialog<Given> = (props: { given: Given; onClose(): void }) => ReactNode;

interface DialogButtonProps<Given> {
  label: string;
  hint?: string;
  load(): Promise<{ default: Dialog<Given> }>;
  given: Given;
}

/** All that a page carries of a dialog, which loads with its libraries on the first press. */
export function DialogButton<Given>({ label, hint, load, given }: DialogButtonProps<Given>): ReactNode {
  const [loaded, setLoaded] = useState<{ default: Dialog<Given> } | "failed">();
  const open = () => load().then(setLoaded, () => setLoaded("failed"));
  return (
    <>
      <button
        type="button"
        className="bb-button bb-button--quiet"
        aria-haspopup="dialog"
        title={hint}
        onClick={open}
      >
        {loaded === "failed" ? `${label} did not load. Try again` : label}
      </button>
      {typeof loaded === "object" && <loaded.default given={given} onClose={() => setLoaded(undefined)} />}
    </>
  );
}
