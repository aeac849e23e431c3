import type { ReactNode } from "react";
import type { FigureRequest } from "../../charts/export/figure";
import type { ProjectRequest } from "../../core/export/project/project";
import { DialogButton } from "../dialog/DialogButton";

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
