import { useState } from "react";

/** The state of a button that asks the server for something. `problem` says why the last attempt failed. */
export function useAction() {
  const [state, setState] = useState<{ isBusy: boolean; problem?: string }>({ isBusy: false });
  return {
    ...state,
    attempt(work: () => Promise<unknown>): void {
      setState({ isBusy: true });
      work().then(
        () => setState({ isBusy: false }),
        ({ message }: Error) => setState({ isBusy: false, problem: message }),
      );
    },
  };
}
