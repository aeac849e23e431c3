import { useReducer, useRef } from "react";
import type { RunRequest } from "../../core/request";
import { useRunner } from "../sandbox/useRunner";
import { initialSession, reduceSession, type Session, type Shown } from "./session";

export interface SessionControls extends Session {
  isRunning: boolean;
  run(request: RunRequest): void;
  stop(): void;
  show(shown: Shown): void;
}

export function useSession(): SessionControls {
  const [session, dispatch] = useReducer(reduceSession, initialSession);
  const runner = useRunner();
  const count = useRef(0);

  function run(request: RunRequest): void {
    const number = ++count.current;
    runner.stop();
    dispatch({ type: "started", number, source: request.source });
    runner.start(request, {
      onUpdate: (run) => dispatch({ type: "updated", number, run }),
      onRefusal: (message) => dispatch({ type: "refused", message }),
    });
  }

  return {
    ...session,
    isRunning: session.latest !== undefined && session.latest.run.phase !== "done",
    run,
    stop: runner.stop,
    show: (shown) => dispatch({ type: "showed", shown }),
  };
}
