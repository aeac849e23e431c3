import { median } from "simple-statistics";
import { languageFacts } from "../../src/core/languages";
import { standing, table } from "../trials/markdown";
import { dotnetLoop, mavenLoop } from "./local-loops";
import { measuredLanguages } from "./sources";
import { spread } from "./figures";
import { pause, PAUSE_SECONDS, timedRun, type TimedRun } from "./timed-run";

const loops = { java: mavenLoop, csharp: dotnetLoop };

/** The time to the first real point beside the local loop, and the length of a whole quick run. */
export async function firstPoint(server: string, rounds: number): Promise<string> {
  const starts: string[][] = [];
  const lengths: string[][] = [];
  for (const language of measuredLanguages) {
    const { label } = languageFacts[language];
    const runs: TimedRun[] = [];
    const local: number[] = [];
    const loop = await loops[language]();
    try {
      // Someone who edits and reruns has built before, so the first build is not counted.
      await loop.time();
      for (let round = 1; round <= rounds; round++) {
        console.error(`First point, ${label}: round ${round} of ${rounds}`);
        await pause();
        runs.push(await timedRun(server, language));
        await pause();
        local.push(await loop.time());
      }
    } finally {
      await loop.close();
    }

    const ours = runs.map(({ firstPointMs }) => firstPointMs);
    const times = median(local) / median(ours);
    starts.push([
      label,
      spread(ours, "ms"),
      loop.label,
      spread(local, "ms"),
      times.toFixed(1),
      standing(times >= 20, times >= 30),
    ]);
    const moments = ["firstSampleMs", "firstAnswerMs", "totalMs"] as const;
    lengths.push([
      label,
      ...moments.map((moment) =>
        spread(
          runs.map((run) => run[moment]),
          "ms",
        ),
      ),
    ]);
  }

  return [
    "### Request to first real point",
    `Medians of ${rounds}, with the range. The two sides alternate, ${PAUSE_SECONDS} s apart, on new source each time. ` +
      "A real point is the sample that completes 20 ms of work.",
    table(["Language", "Benchbook", "Local loop", "Its time", "Times faster", "Must 20, goal 30"], starts),
    "### A quick run",
    "The same runs of two cases, from the request, compiling included. A run's length depends on how close its " +
      "cases are, so the target for each case is in the twofold row of `differences`.",
    table(["Language", "First sample", "First answer", "`done`"], lengths),
  ].join("\n\n");
}
