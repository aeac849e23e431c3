import type { ReactNode } from "react";
import { useSandbox } from "./SandboxProvider";
import type { SandboxStatus } from "./connection";
import styles from "./sandbox.module.css";

const labels = {
  checking: "Sandbox",
  absent: "No sandbox",
  "setting-up": "Setting up",
  unavailable: "Cannot run",
  ready: "Sandbox ready",
  unjailed: "No isolation",
  stalled: "Held up",
  partial: "Partly ready",
};

function shownState({ state, isolation, stalled, message }: SandboxStatus): keyof typeof labels {
  if (isolation === "none") return "unjailed";
  if (stalled) return "stalled";
  return state === "ready" && message ? "partial" : state;
}

/** The sandbox's state in the navigation bar, and the way to its settings. */
export function SandboxButton({ mobile }: { mobile?: boolean }): ReactNode {
  const sandbox = useSandbox();
  // The bar itself keeps the button on a narrow screen, so its menu needs no copy.
  if (mobile) return null;
  const state = shownState(sandbox);
  return (
    <button
      type="button"
      className={styles.status}
      data-testid="sandbox"
      data-state={state}
      aria-haspopup="dialog"
      onClick={() => sandbox.setSettingsOpen(true)}
    >
      {labels[state]}
    </button>
  );
}
