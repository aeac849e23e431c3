import { useState, type ReactNode } from "react";
import type { FigureRequest } from "../../charts/export/figure";
import type { ProjectRequest } from "../../core/export/project/project";

type Dialog<Given> = (props: { given: Given; onClose(): void }) => ReactNode;

interface ButtonProps<Given> {
  label: string;
  hint: string;
  load(): Promise<{ default: Dialog<Given> }>;
  given: Given;
}

/** All that a page carries of exports: a dialog and its libraries load on the first press. */
function DialogButton<Given>({ label, hint, load, given }: ButtonProps<Given>): ReactNode {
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

/** Sits at the right of the provenance line, which follows it. */
export function ExportButton(request: FigureRequest): ReactNode {
  return (
    <div style={{ float: "right", marginTop: "1.05rem" }}>
      <DialogButton
        label="Export"
        hint="Save the chart or the results"
        load={() => import("./ResultDialog")}
        given={request}
      />
    </div>
  );
}

export function DownloadButton(request: ProjectRequest): ReactNode {
  return (
    <DialogButton
      label="Download"
      hint="Export as a project"
      load={() => import("./ProjectDialog")}
      given={request}
    />
  );
}
