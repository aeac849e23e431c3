/** The environment variables that the sandbox and an exported project both set. */
import { knobSettings, type Knobs } from "../../../src/core/knobs";
import type { RuntimeId } from "../../../src/core/runtimes";

export type Variables = Record<string, string>;

/**
 * .NET counts calls only after 100 ms without new code, or ten times that on one CPU: most of a quick run.
 * A few milliseconds still keep start-up code out of the profile, and the tiers stay as they are.
 */
export const promptTiering: Variables = {
  DOTNET_TC_CallCountingDelayMs: "5",
  DOTNET_TC_DelaySingleProcMultiplier: "1",
};

export function knobVariables(runtime: RuntimeId, knobs: Knobs): Variables {
  const pairs = knobSettings(runtime, knobs).map((setting) => setting.split(/=(.*)/, 2));
  return Object.fromEntries(pairs) as Variables;
}
