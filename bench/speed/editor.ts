import { setTimeout as sleep } from "node:timers/promises";
import { median } from "simple-statistics";
import { languageFacts } from "../../src/core/languages";
import { post } from "../../tests/support/api";
import { table } from "../trials/markdown";
import { freshSource, measuredLanguages, type MeasuredLanguage } from "./sources";
import { spread } from "./figures";
import { pause, timedRun, type TimedRun } from "./timed-run";

/** A fast typist's pauses, each long enough for the editor to ask again. */
const TYPING_GAP_MS = 300;

/** Milliseconds until a compiler has found a type error. Like the page, it asks again when the sandbox is busy. */
async function timeDiagnostics(server: string, language: MeasuredLanguage): Promise<number> {
  const source = freshSource(language).replace("int hash = 0", 'int hash = "zero"');
  const start = performance.now();
  const ask = () => post(`${server}/api/diagnostics`, { language, source });
  let response = await ask();
  for (; response.status === 503; response = await ask())
    await sleep(Number(response.headers.get("retry-after")) * 1000);
  const answer = await response.text();
  if (!answer.includes('"severity":"error"')) throw new Error(`The type error was not found: ${answer}`);
  return performance.now() - start;
}

export async function diagnosticsLatency(server: string, count: number): Promise<string> {
  const rows: string[][] = [];
  for (const language of measuredLanguages) {
    console.error(`Diagnostics, ${languageFacts[language].label}`);
    await pause();
    const times: number[] = [];
    while (times.length < count) {
      times.push(await timeDiagnostics(server, language));
      await sleep(TYPING_GAP_MS);
    }
    rows.push([
      languageFacts[language].label,
      spread(times, "ms"),
      median(times) <= 1000 ? "met" : "**missed**",
    ]);
  }
  return [
    "### Diagnostics on an idle server",
    `Medians of ${count}, with the range, from the request to its answer.`,
    table(["Language", "Latency", "Must 1 s"], rows),
  ].join("\n\n");
}

/** A run beside a typist in each language, with how many answers they got before it ended. */
async function runBesideTypists(
  server: string,
  language: MeasuredLanguage,
): Promise<TimedRun & { answers: number }> {
  let running = true;
  let answers = 0;
  const typists = measuredLanguages.map(async (typed) => {
    while (running) {
      await timeDiagnostics(server, typed);
      if (running) answers++;
      await sleep(TYPING_GAP_MS);
    }
  });
  const [run] = await Promise.all([timedRun(server, language).finally(() => (running = false)), ...typists]);
  return { ...run, answers };
}

export async function disturbance(server: string, rounds: number): Promise<string> {
  const rows: string[][] = [];
  for (const language of measuredLanguages) {
    const { label } = languageFacts[language];
    const alone: TimedRun[] = [];
    const beside: (TimedRun & { answers: number })[] = [];
    for (let round = 1; round <= rounds; round++) {
      console.error(`Typing, ${label}: round ${round} of ${rounds}`);
      await pause();
      alone.push(await timedRun(server, language));
      await pause();
      beside.push(await runBesideTypists(server, language));
    }
    const row = (what: string, unit: string, figure: (run: TimedRun) => number) => {
      const [before, after] = [alone.map(figure), beside.map(figure)];
      const ratio = (median(after) / median(before)).toFixed(2);
      rows.push([`${label}, ${what}`, spread(before, unit), spread(after, unit), ratio]);
    };
    alone[0]?.result.cases.forEach(({ name, unit }, index) =>
      row(`result of \`${name}\``, unit, ({ result }) => result.cases[index]?.mean ?? NaN),
    );
    row("length of the run", "s", ({ totalMs }) => totalMs / 1000);
    rows.push([
      `${label}, diagnostics answered meanwhile`,
      "",
      spread(
        beside.map(({ answers }) => answers),
        "a run",
      ),
      "",
    ]);
  }
  return [
    "### A measurement while others type",
    `Medians of ${rounds} quick runs each way, alternating. A Java and a C# typist each ask again ${TYPING_GAP_MS} ms after every answer.`,
    table(["Figure", "Alone", "Beside the typists", "Ratio"], rows),
  ].join("\n\n");
}
