import type { Limits } from "../limits";
import type { Caller } from "../queue/scheduler/state";
import { RateLimit } from "./rate-limit";

/** Gives what counts a request for a run, and throws once its caller has asked too often. */
export function runRates({ runsPerMinute, runsPerMinutePerAddress }: Limits): (caller: Caller) => void {
  const fromAddress = "Too many runs were asked for from your address in the last minute.";
  const browsers = new RateLimit(
    runsPerMinute,
    `You asked for ${runsPerMinute} runs within a minute, which is the limit.`,
  );
  const unnamed = new RateLimit(Math.ceil(runsPerMinutePerAddress / 2), fromAddress);
  const addresses = new RateLimit(runsPerMinutePerAddress, fromAddress);
  return ({ address, browser }) => {
    // A refused request counts nowhere, so one browser cannot use up its class's allowance.
    addresses.check(address);
    if (browser) browsers.count(`${address} ${browser}`);
    else unnamed.count(address);
    addresses.count(address);
  };
}
