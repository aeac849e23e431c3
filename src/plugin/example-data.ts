import path from "node:path";
import { renderRecordedCharts } from "../charts/recorded-charts";
import type { RecordedCharts } from "../charts/settings";
import type { Example, Recording } from "../core/example";
import { findExamples } from "./load-examples";
import { loadRecording } from "./load-recording";

/** All that a page gets of one example. */
export interface ExampleData {
  example: Example;
  recording?: Recording;
  recordedCharts?: RecordedCharts;
  /** Why there is no recording, and the command that makes one. */
  unrecorded?: string;
}

export async function loadExampleData(root: string, allowUnrecorded = false): Promise<ExampleData[]> {
  const all: ExampleData[] = [];
  for (const { folder, example } of await findExamples([root])) {
    const loaded = await loadRecording(folder, example);
    if ("problem" in loaded) {
      const command = `npx benchbook record ${path.relative(".", folder)}`;
      all.push({ example, unrecorded: `${example.id} ${loaded.problem}. Run: ${command}` });
    } else {
      const recordedCharts = await renderRecordedCharts(loaded.recording.result, example.chart);
      all.push({ example, recording: loaded.recording, recordedCharts });
    }
  }

  const problems = all.flatMap(({ unrecorded }) => unrecorded ?? []);
  if (problems.length > 0 && !allowUnrecorded) {
    throw new Error(
      [...problems, "To build with placeholders, set BENCHBOOK_ALLOW_UNRECORDED=1."].join("\n"),
    );
  }
  return all;
}
