import useIsBrowser from "@docusaurus/useIsBrowser";
import { usePluginData } from "@docusaurus/useGlobalData";
import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from "react";
import type { SiteSettings } from "../../plugin/options";
import { stored, useStored } from "../storage/stored";
import { RunsElsewhere } from "../workbench/RunsElsewhere";
import { useJoinLink } from "./access-key";
import { doubtSandbox, NO_SANDBOX, parseAddress, type SandboxStatus } from "./connection";
import { watchStatus } from "./watch-status";

const isAddress = (value: unknown): value is string =>
  typeof value === "string" && "address" in parseAddress(value);

/** The reader's own choice, which outranks the site's. */
export const chosenAddress = stored("sandbox", 1, isAddress, (address) => [
  {
    title: "The address of your sandbox",
    use: "Enter it in the sandbox’s settings.",
    text: address,
    fileName: "sandbox.txt",
  },
]);

export interface SandboxConnection extends SandboxStatus {
  /** Undefined when neither the site nor the reader names one, and until the page has hydrated. */
  address?: string;
  /** The one that the site names, and that its join links are for. */
  siteSandbox?: string;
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
  const [settingsOpen, setSettingsOpen] = useState(false);

  useEffect(() => {
    if (!address) return;
    const leaving = new AbortController();
    watchStatus(address, (status) => setAnswer({ address, status }), leaving.signal);
    return () => leaving.abort();
  }, [address]);

  const sandbox = useMemo((): SandboxConnection => {
    const unanswered: SandboxStatus = { state: isBrowser && !address ? "absent" : "checking" };
    const status = answer && answer.address === address ? answer.status : unanswered;
    return { ...status, address, siteSandbox, checkAgain: doubtSandbox, settingsOpen, setSettingsOpen };
  }, [address, answer, isBrowser, settingsOpen, siteSandbox]);

  return (
    <SandboxContext value={sandbox}>
      {children}
      <RunsElsewhere />
    </SandboxContext>
  );
}
