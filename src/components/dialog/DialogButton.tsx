import { useState, type ReactNode } from "react";
import { Button } from "../button/Button";

export type DialogProps<Given> = { given: Given; onClose(): void };
type Dialog<Given> = (props: DialogProps<Given>) => ReactNode;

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
      <Button quiet aria-haspopup="dialog" title={hint} onClick={open}>
        {loaded === "failed" ? `${label} did not load. Try again` : label}
      </Button>
      {typeof loaded === "object" && <loaded.default given={given} onClose={() => setLoaded(undefined)} />}
    </>
  );
}
