import { useCallback, useEffect, useRef } from "react";
import type { RunRequest } from "../../core/request";
import type { FollowedRun } from "./client/follow-run";
import { loadClient } from "./load-client";
import { useSandbox } from "./SandboxProvider";

export interface RunListener {
  onUpdate(run: FollowedRun): void;
  /** The run never started. */
  onRefusal(message: string): void;
}

export interface Runner {
  start(request: RunRequest, listener: RunListener): void;
  stop(): void;
}

/** Owns one run at a time, and stops it when the reader starts another or leaves. */
export function useRunner(): Runner {
  const { address, state, checkAgain } = useSandbox();
  const current = useRef<AbortController>(undefined);
  const stop = useCallback(() => current.current?.abort(), []);

  useEffect(() => {
    window.addEventListener("pagehide", stop);
    return () => {
      window.removeEventListener("pagehide", stop);
      stop();
    };
  }, [stop]);

  function start(request: RunRequest, { onUpdate, onRefusal }: RunListener): void {
    stop();
    if (!address) return onRefusal("Running needs a sandbox, and none is set.");
    if (state !== "ready") checkAgain();
    const { signal } = (current.current = new AbortController());
    loadClient()
      .then(({ followRun }) => followRun(address, request, signal, onUpdate))
      .catch((error: Error) => {
        if (signal.aborted) return;
        current.current = undefined;
        onRefusal(error.message);
        checkAgain();
      });
  }

  return { start, stop };
}
