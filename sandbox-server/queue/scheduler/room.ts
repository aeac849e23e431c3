import type { QueueSettings } from "../settings";
import type { Caller, Run } from "./state";

/** Says why this caller may not add a run, if it may not. Joining a run uses no capacity. */
export function capacityProblem(runs: Run[], caller: Caller, capacity: QueueSettings["capacity"]): string | undefined {
  const waiting = runs.filter(({ attempt }) => !attempt);
  // A run counts against whoever has held it longest.
  const fromAddress = waiting.flatMap(({ tickets: [first] }) =>
    first?.caller.address === caller.address ? first.caller : [],
  );
  const fromBrowser = fromAddress.filter(({ browser }) => browser === caller.browser).length;

  if (caller.browser && fromBrowser >= capacity.browser)
    return `You have ${fromBrowser} runs waiting already. Stop one, or let one start.`;
  if (waiting.length >= capacity.all) return "The queue is full. Try again in a few seconds.";
  if (fromAddress.length >= capacity.address || (!caller.browser && fromBrowser >= capacity.unnamed))
    return "The queue is full for your address. Try again in a few seconds.";
  return undefined;
}
