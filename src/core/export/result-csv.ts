import { group } from "d3-array";
import { caveatsOf } from "../caveats";
import { nameValuePairs } from "../format";
import type { Case, Result, Secondary } from "../result";
import type { Caveat } from "../run-caveats";
import { intervalOf } from "../statistics/estimate";
import { sentencesCell, toCsv, type Cell } from "./csv";
import { findingsIn } from "./excerpt";
import { sampleCountsOf } from "./sample-counts";

const MOST_PARAMETERS = 1000;

/**
 * Unrounded and in the stored units, for a spreadsheet. A secondary figure has a row of its own.
 * Rows get sorted and copied, so each has all the caveats that concern it.
 */
export function resultCsv(result: Result, whole?: Result): string {
  const { cases, preset } = result;
  const params = [...new Set(cases.flatMap((item) => Object.keys(item.params)))];
  if (params.length > MOST_PARAMETERS)
    throw new Error(`CSV has a column for each parameter, and takes at most ${MOST_PARAMETERS}. Use JSON.`);
  const { verdicts, warnings } = findingsIn(result, whole);
  const verdictsOn = group(verdicts, ({ subject }) => subject);
  const caveatsOn = caveatCells(caveatsOf(result, warnings));

  const headings = [
    ...["class", "name", "series", "mode"],
    ...params.map((name) => `param:${name}`),
    ...["secondary", "status", "mean", "error", "unit", "samples", "allocated_bytes", "approximate"],
    ...["low", "high", "threads", "runtime", "preset", "knobs", "returned", "verdicts", "caveats"],
    ...["counted_samples", "disturbed_samples", "processes"],
  ];
  const rows = cases.flatMap((item): Cell[][] => {
    const own = new Map(Object.entries(item.params));
    const which = [item.class, item.name, item.series, item.mode, ...params.map((name) => own.get(name))];
    const figures = ({ mean, error, unit, samples }: Case | Secondary): Cell[] => [
      item.status,
      mean,
      error,
      unit,
      // An imported table has a mean, and none of the samples behind it.
      samples.length === 0 && mean !== null ? "" : samples.length,
    ];
    const { low, high } = intervalOf(item) ?? {};
    const how = [item.threads, runtimeOf(item, result), preset, knobsOf(item, result)];
    const judged = sentencesCell((verdictsOn.get(item.id) ?? []).map(({ text }) => `${text}.`));
    const caveats = caveatsOn(item);
    const { counted, disturbed, processes } = sampleCountsOf(item) ?? {};
    return [
      [
        ...[...which, "", ...figures(item), item.allocatedBytes, item.approximate],
        ...[low, high, ...how, item.returned?.text, judged, caveats],
        ...[counted, disturbed, processes],
      ],
      ...(item.secondary ?? []).map((each) => [
        ...[...which, each.name, ...figures(each), "", each.approximate],
        ...["", "", ...how, "", "", caveats],
        // A mean with a value for each of the case's samples leaves out the same ones. A total leaves out none.
        ...(each.error !== null && each.samples.length === item.samples.length
          ? [counted, disturbed]
          : [each.samples.length || "", ""]),
        processes,
      ]),
    ];
  });
  return toCsv(headings, rows);
}

function runtimeOf({ runtime, observed }: Case, result: Result): string | undefined {
  return runtime ?? observed?.runtime ?? (result.compare ? undefined : result.runtime);
}

function knobsOf({ series = "" }: Case, { compare = [], knobs }: Result): string {
  // The name of a job follows that of its series.
  const own =
    compare.find((each) => each.series === series) ??
    compare.find((each) => series.startsWith(`${each.series}, `));
  return nameValuePairs(own?.knobs ?? knobs).join("; ");
}

/** Returns a function that gives a case's cell: what concerns the whole run, then the case, then the notes. */
function caveatCells(caveats: Caveat[]): (item: Case) => string {
  const general = caveats.filter(({ cases }) => !cases);
  const textsOf = (isNote: boolean): string =>
    sentencesCell(general.filter(({ kind }) => (kind === "note") === isNote).map(({ text }) => text));
  const [first, notes] = [textsOf(false), textsOf(true)];
  const particular = group(
    caveats.flatMap(({ cases = [], text }) => cases.map((id) => ({ id, text }))),
    ({ id }) => id,
  );
  return ({ id }) => sentencesCell([first, ...(particular.get(id) ?? []).map(({ text }) => text), notes]);
}
