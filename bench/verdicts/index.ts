import { inRounds, inSession, type TrialOptions } from "../trials/session";
import { report } from "./report";

/** Tries the verdict's rule as a reader meets it. The rule and its floors are never tuned on these pairs. */
export async function run(options: TrialOptions = {}): Promise<string> {
  return inSession("verdicts", options, async (session) =>
    report(await inRounds(session, "verdicts/Trial", options.rounds ?? 5)),
  );
}
