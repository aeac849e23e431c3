import useIsBrowser from "@docusaurus/useIsBrowser";
import { usePluginData } from "@docusaurus/useGlobalData";
import { createContext, useCallback, useContext, useEffect, useMemo, useState, type ReactNode } from "react";
import type { SiteSettings } from "../../plugin/options";
import { stored, useStored } from "../storage/stored";
import { RunsElsewhere } from "../workbench/RunsElsewhere";
import { useJoinLink } from "./access-key";
import { fetchStatus, NO_SANDBOX, parseAddress, type SandboxStatus } from "./connection";

const SETUP_POLL_MS = 1500;

const isAddress = (value: unknown): value is string =>
  typeof value === "string" && "address" in parseAddress(value);

/** The reader's own choice, which outranks the site's. */
export const chosenAddress = stored("sandbox", 1, isAddress);

export interface SandboxConnection extends SandboxStatus {
  /** Undefined when neither the site nor the reader names one, and until the page has hydrated. */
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
  const isBrowser = useIsBrowser();
  const { sandboxUrl } = usePluginData("benchbook") as SiteSettings;
  const siteSandbox =
    !isBrowser || sandboxUrl === NO_SANDBOX ? undefined : (sandboxUrl ?? window.location.origin);
  const address = useStored(chosenAddress) ?? siteSandbox;
  useJoinLink(siteSandbox);
  const [answer, setAnswer] = useState<{ address: string; status: SandboxStatus }>();
  const [checks, setChecks] = useState(0);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const checkAgain = useCallback(() => setChecks((count) => count + 1), []);

  useEffect(() => {
    if (!address) return;
    const leaving = new AbortController();
    let poll: number | undefined;
    void fetchStatus(address, leaving.signal)
      .catch((): SandboxStatus => ({ state: "absent" }))
      .then((status) => {
        if (leaving.signal.aborted) return;
        setAnswer({ address, status });
        if (status.state === "setting-up") poll = window.setTimeout(checkAgain, SETUP_POLL_MS);
      });
    // A reader who comes back from a terminal may have started a server or set up a runtime.
    window.addEventListener("focus", checkAgain);
    return () => {
      leaving.abort();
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
