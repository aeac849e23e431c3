import { useEffect, useState } from "react";

type Load<Value> = (signal: AbortSignal) => Promise<Value>;

/** What `load` gave or threw; neither while it works. Another function starts afresh, and `false` asks for nothing more. */
export function useLoaded<Value>(load: Load<Value> | false): { value?: Value; error?: Error } {
  const [outcome, setOutcome] = useState<{ load: Load<Value>; value?: Value; error?: Error }>();

  useEffect(() => {
    if (!load) return;
    const leaving = new AbortController();
    load(leaving.signal).then(
      (value) => leaving.signal.aborted || setOutcome({ load, value }),
      (error: Error) => leaving.signal.aborted || setOutcome({ load, error }),
    );
    return () => leaving.abort();
  }, [load]);

  return outcome && (!load || load === outcome.load) ? outcome : {};
}
