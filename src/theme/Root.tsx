import type { ReactNode } from "react";
import { SandboxDialog } from "../components/sandbox/SandboxDialog";
import { SandboxProvider } from "../components/sandbox/SandboxProvider";

export default function Root({ children }: { children: ReactNode }): ReactNode {
  return (
    <SandboxProvider>
      {children}
      <SandboxDialog />
    </SandboxProvider>
  );
}
