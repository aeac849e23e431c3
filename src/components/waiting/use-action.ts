import { useState } from "react";

export interface Action {
  isBusy: boolean;
  /** Why the last attempt failed. */
  problem?: string;
  attempt(work: () => Promise<unknown>): void;
}

/** The state of a button that asks the server for something. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "attempt">>({ isBusy: false });
  return {
    ...state,
    attempt(work) {
      setState({ isBusy: true });
      work().then(
        () => setState({ isBusy: false }),
        ({ message }: Error) => setState({ isBusy: false, problem: message }),
      );
    },
  };
}
