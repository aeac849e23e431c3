import useIsBrowser from "@docusaurus/useIsBrowser";
import { createContext, useCallback, useContext, useEffect, useMemo, useState, type ReactNode } from "react";
import { RunsElsewhere } from "../workbench/RunsElsewhere";
import { useJoinLink } from "./access-key";
import { fetchStatus } from "./fetch-status";
import type { SandboxStatus } from "./connection";
import { useAddress, useSiteSandbox } from "./useAddress";

const SETUP_POLL_MS = 1500;

export interface SandboxConnection extends SandboxStatus {
  address?: string;
  checkAgain(): void;
  settingsOpen: boolean;
  setSettingsOpen(open: boolean): void;
}

const SandboxContext = createContext<SandboxConnection | undefined>(undefined);

export function useSandbox(): SandboxConnection {
  const sandbox = useContext(SandboxContext);
  if (!sandbox) throw new Error("useSandbox needs a SandboxProvider around it.");
  return sandbox;
}

/** Asks the sandbox how it is, once for the whole site. */
export function SandboxProvider({ children }: { children: ReactNode }): ReactNode {
  const address = useAddress();
  useJoinLink(useSiteSandbox());
  const isBrowser = useIsBrowser();
  const [answer, setAnswer] = useState<{ address: string; status: SandboxStatus }>();
  const [checks, setChecks] = useState(0);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const checkAgain = useCallback(() => setChecks((count) => count + 1), []);

  useEffect(() => {
    if (!address) return;
    let wanted = true;
    let poll: number | undefined;
    void fetchStatus(address)
      .catch((): SandboxStatus => ({ state: "absent" }))
      .then((status) => {
        if (!wanted) return;
        setAnswer({ address, status });
        if (status.state === "setting-up") poll = window.setTimeout(checkAgain, SETUP_POLL_MS);
      });
    // A reader who comes back from a terminal may have started a server or set up a runtime.
    window.addEventListener("focus", checkAgain);
    return () => {
      wanted = false;
      window.clearTimeout(poll);
      window.removeEventListener("focus", checkAgain);
    };
  }, [address, checks, checkAgain]);

  const sandbox = useMemo((): SandboxConnection => {
    const unanswered: SandboxStatus = { state: isBrowser && !address ? "absent" : "checking" };
    const status = answer && answer.address === address ? answer.status : unanswered;
    return { ...status, address, checkAgain, settingsOpen, setSettingsOpen };
  }, [address, answer, checkAgain, isBrowser, settingsOpen]);

  return (
    <SandboxContext value={sandbox}>
      {children}
      <RunsElsewhere />
    </SandboxContext>
  );
}
