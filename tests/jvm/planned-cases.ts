import type { RunRequest } from "../../src/core/request";
import type { CaseInfo } from "../../src/core/result";
import type { useSandbox } from "../support/sandbox";

/** Stops the run as soon as its cases are known. */
export async function plannedCases(
  { run }: Pick<ReturnType<typeof useSandbox>, "run">,
  request: RunRequest,
): Promise<CaseInfo[]> {
  const stop = new AbortController();
  const { events, result } = await run(request, {
    signal: stop.signal,
    onEvent: ({ type }) => void (type === "cases" && stop.abort()),
  });
  if (!stop.signal.aborted) throw new Error(`${result.message} ${JSON.stringify(result.diagnostics)}`);
  return events.flatMap((event) => (event.type === "cases" ? event.cases : []));
}
