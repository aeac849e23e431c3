import { existsSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { recordingSchema, requestOf, type Example, type Recording } from "../core/example";
import type { RunRequest } from "../core/request";
import type { Result } from "../core/result";
import { variantsOf } from "../core/variants";
import { readChecked, RECORDING_FILE } from "./load-examples";

/** Gives the recording only if it was made from the example as it is now. `problem` completes "chapter/name …". */
export async function loadRecording(
  folder: string,
  example: Example,
): Promise<{ recording: Recording } | { problem: string }> {
  const file = path.join(folder, RECORDING_FILE);
  if (!existsSync(file)) return { problem: "has no recording" };
  const recording = await readChecked(file, JSON.parse, recordingSchema);
  const problem = staleness(recording, example);
  return problem ? { problem } : { recording };
}

function staleness({ result, comparisons }: Recording, example: Example): string | undefined {
  const request = requestOf(example);
  if (result.source !== example.source) return "was recorded from other source";
  if (!answers(result, request)) return "was recorded on another runtime or with other knobs";
  if (example.inspect && !result.inspections) return "was recorded without what lies under the hood";

  for (const { id, series, inspect } of example.comparisons ?? []) {
    const recorded = comparisons[id];
    if (
      !recorded ||
      !answers(recorded, { ...request, compare: series }) ||
      (inspect && !recorded.inspections)
    ) {
      return `has no recording of the comparison "${id}" as it is now`;
    }
  }
  return undefined;
}

/** Whether the result comes from the source, runtimes and knobs that the request asks for. */
function answers({ source, runtime, knobs, compare }: Result, request: RunRequest): boolean {
  const measured = compare?.map((series) => ({ ...series, source: series.source ?? source }));
  return isDeepStrictEqual(measured ?? [{ source, runtime, knobs }], variantsOf(request));
}
