import type { ReactNode } from "react";
import { useSandbox } from "./SandboxProvider";
import type { SandboxStatus } from "./connection";
import styles from "./sandbox.module.css";

const labels: Record<SandboxStatus["state"], string> = {
  checking: "Sandbox",
  absent: "No sandbox",
  "setting-up": "Setting up",
  unavailable: "Cannot run",
  ready: "Sandbox ready",
};

/** The sandbox's state in the navigation bar, and the way to its settings. */
export function SandboxButton({ mobile }: { mobile?: boolean }): ReactNode {
  const { state, isolation, setSettingsOpen } = useSandbox();
  // The bar itself keeps the button on a narrow screen, so its menu needs no copy.
  if (mobile) return null;
  const unjailed = isolation === "none";
  return (
    <button
      type="button"
      className={styles.status}
      data-testid="sandbox"
      data-state={unjailed ? "unjailed" : state}
      aria-haspopup="dialog"
      onClick={() => setSettingsOpen(true)}
    >
      {unjailed ? "No isolation" : labels[state]}
    </button>
  );
}
