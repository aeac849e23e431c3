import { median } from "simple-statistics";
import { languageFacts } from "../../src/core/languages";
import { table } from "../trials/markdown";
import { dotnetLoop, mavenLoop } from "./local-loops";
import { measuredLanguages } from "./sources";
import { spread, standing } from "./figures";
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
      standing(times >= 5, times >= 10),
    ]);
    const seconds = runs.map(({ totalMs, result }) => totalMs / 1000 / result.cases.length);
    lengths.push([label, spread(seconds, "s"), standing(median(seconds) <= 2, median(seconds) <= 1.2)]);
  }

  return [
    "### Request to first real point",
    `Medians of ${rounds}, with the range. The two sides alternate, ${PAUSE_SECONDS} s apart, on new source each time.`,
    table(["Language", "Benchbook", "Local loop", "Its time", "Times faster", "Must 5, goal 10"], starts),
    "### A quick run",
    "The same runs of two cases, from the request to `done`, compiling included.",
    table(["Language", "For each case", "Must 2 s, goal 1.2 s"], lengths),
  ].join("\n\n");
}
