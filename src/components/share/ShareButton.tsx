import type { ReactNode } from "react";
import { DialogButton } from "../dialog/DialogButton";
import type { Shareable } from "./ShareDialog";

export function ShareButton(shareable: Shareable): ReactNode {
  return <DialogButton label="Share" load={() => import("./ShareDialog")} given={shareable} />;
}
