import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { renderRecordedCharts } from "../charts/recorded-charts";
import { examine } from "../core/claims/judge";
import { verifyClaims } from "../core/claims/verify";
import type { Example, Recording } from "../core/example";
import type { ExampleData, Listings } from "../core/example-data";
import { pairOf } from "../core/quantities";
import { mapRuns, runIn } from "../core/recorded-runs";
import type { FoundExample } from "./example-places";
import { findSiteExamples } from "./load-examples";
import { loadRecording } from "./load-recording";

export interface LoadedExample {
  data: ExampleData;
  listings: Listings;
}

export async function loadExampleData(siteDir: string, allowUnrecorded = false): Promise<LoadedExample[]> {
  const all: LoadedExample[] = [];
  for (const found of await findSiteExamples(siteDir)) all.push(await loadData(found));

  const problems = all.flatMap(({ data }) => data.unrecorded ?? []);
  if (problems.length > 0 && !allowUnrecorded) {
    throw new Error([...problems, "This site requires recordings, so it is not built without."].join("\n"));
  }
  return all;
}

/** By id. Drawing is slow, and while an author writes, one example changes at a time. */
const drawn = new Map<string, { from: unknown; loaded: LoadedExample }>();

export async function loadData({ example, folder, page }: FoundExample): Promise<LoadedExample> {
  const recorded = await loadRecording(folder, example);
  if ("problem" in recorded) {
    const command = `npx benchbook record ${path.relative(".", page ?? folder)}`;
    return {
      data: { example, unrecorded: `${example.id} ${recorded.problem}. Run: ${command}` },
      listings: {},
    };
  }
  const from = [example, recorded];
  const earlier = drawn.get(example.id);
  if (earlier && isDeepStrictEqual(earlier.from, from)) return earlier.loaded;
  const loaded = await withRecording(example, recorded.recording);
  drawn.set(example.id, { from, loaded });
  return loaded;
}

async function withRecording(example: Example, whole: Recording): Promise<LoadedExample> {
  checkNames(example, whole);
  const listings: Listings = {};
  const recording = mapRuns(whole, ({ inspections, ...result }) => {
    if (inspections && result.time) listings[result.time] = inspections;
    return result;
  });
  const data = {
    example,
    recording,
    recordedCharts: await renderRecordedCharts(recording.result, example.chart),
    recordedClaims: verifyClaims(example, (comparison) => runIn(recording, comparison)),
    inspected: Object.keys(listings),
  };
  return { data, listings };
}

/** A misspelt case would leave a claim undecided for ever, so it stops the build. */
function checkNames({ id, claims = [], then }: Example, recording: Recording): void {
  const runOf = (comparison?: string) => runIn(recording, comparison) ?? recording.result;
  try {
    for (const claim of claims) examine(claim, runOf(claim.comparison));
    for (const ratio of then?.ratios ?? []) pairOf(runOf(ratio.comparison), ratio);
  } catch (error) {
    throw new Error(`${id}: ${(error as Error).message}`);
  }
}
