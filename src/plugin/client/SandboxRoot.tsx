import SiteRoot from "@theme-original/SiteRoot";
import type { ReactNode } from "react";
import { SandboxDialog } from "../../components/sandbox/SandboxDialog";
import { SandboxProvider } from "../../components/sandbox/SandboxProvider";
import { UnsavedNotice } from "../../components/storage/UnsavedNotice";

export default function SandboxRoot({ children }: { children: ReactNode }): ReactNode {
  return (
    <SandboxProvider>
      <SiteRoot>{children}</SiteRoot>
      <SandboxDialog />
      <UnsavedNotice />
    </SandboxProvider>
  );
}
