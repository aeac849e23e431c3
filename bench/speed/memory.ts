import { readFileSync } from "node:fs";
import { sum } from "simple-statistics";
import { descendantsOf } from "../../sandbox-server/jail/process-tree";
import { post } from "../../tests/support/api";
import { standing, table } from "../trials/markdown";
import { freshSource, measuredLanguages } from "./sources";
import { pause, timedRun } from "./timed-run";

const READINGS = 4;

/** What the idle server holds, with its compilers and spare processes, as the runs add up. */
export async function idleMemory(server: string, pid: number, runs: number): Promise<string> {
  const rows: string[][] = [];
  async function read(when: string): Promise<void> {
    await pause();
    await pause();
    const tree = [pid, ...descendantsOf(pid)];
    const [pss, rss] = [megabytes(tree, "Pss"), megabytes(tree, "Rss")];
    const sizes = [pss, rss, megabytes([pid], "Rss")].map((size) => `${size} MB`);
    rows.push([when, String(tree.length), ...sizes, standing(pss <= 1200, pss <= 600)]);
  }

  await read("Once ready");
  for (let count = 1; count <= runs; count++) {
    await timedRun(server, count % 2 ? "java" : "csharp", "smoke");
    if (count % (runs / READINGS) !== 0) continue;
    console.error(`Memory: ${count} of ${runs} runs`);
    await read(`After ${count} runs`);
  }
  for (const language of measuredLanguages) {
    const response = await post(`${server}/api/completions`, {
      language,
      source: freshSource(language),
      line: 7,
      column: 6,
    });
    if (!response.ok) throw new Error(`Completion failed: ${await response.text()}`);
  }
  await read("And a completion in each language");

  return [
    "### Memory of the idle server",
    "The whole process tree. The runs are `smoke` runs of new source, Java and C# in turn. " +
      "PSS counts a shared page once; RSS counts it in every process that maps it.",
    table(["When", "Processes", "PSS", "RSS", "RSS of Node alone", "PSS: must 1.2 GB, goal 600 MB"], rows),
  ].join("\n\n");
}

function megabytes(pids: number[], field: "Pss" | "Rss"): number {
  const line = new RegExp(`^${field}: +(\\d+) kB`, "m");
  const kilobytes = pids.map((pid) =>
    Number(line.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1]),
  );
  return Math.round(sum(kilobytes) / 1024);
}
