import { groups } from "d3-array";
import { caseLabels } from "../../../src/core/case-names";
import { counted } from "../../../src/core/format";
import { sharedKnobs } from "../../../src/core/provenance";
import type { Case, Result } from "../../../src/core/result";
import { runtimeIds, runtimes } from "../../../src/core/runtimes";

/** The lines above a result's table, which say how it was measured. */
export function conditionLines(result: Result): string[] {
  const { engine, versions = {}, preset, machine, imported, cases } = result;
  const installed = runtimeIds.flatMap((id) =>
    versions[id] ? `${runtimes[id].label} (${versions[id]})` : [],
  );
  // A plain program has no schedule for a preset to set.
  const hasPreset = preset === "smoke" || result.schedule;
  const lines = Object.entries({
    "Read as": imported && [imported.format, imported.environment].filter(Boolean).join("; "),
    Engine: engine,
    // Nor does it report on itself.
    Runtime: observedIn(cases, "runtime") || installed.join(", "),
    Collector: observedIn(cases, "collector"),
    Knobs: sharedKnobs(result).join(", "),
    Preset: hasPreset && preset,
    Machine: machine && `${machine.cpu}, ${counted(machine.cores, "core")}, ${machine.os}`,
  }).filter(([, text]) => text);
  const width = Math.max(...lines.map(([term]) => term.length)) + 1;
  return lines.map(([term, text]) => `${`${term}:`.padEnd(width)} ${text}`);
}

/** What the processes reported. Where they disagree, or some do not say, each value says whose it is. */
function observedIn(cases: Case[], fact: string): string {
  const reporting = cases.filter(({ observed }) => observed?.[fact]);
  const byValue = groups(reporting, ({ observed }) => observed![fact]!);
  const isSilent = ({ status, observed }: Case): boolean => status === "ok" && !observed?.[fact];
  if (byValue.length === 0 || (byValue.length === 1 && !cases.some(isSilent))) return byValue[0]?.[0] ?? "";

  const seriesIn = (some: Case[]): (string | undefined)[] => [...new Set(some.map(({ series }) => series))];
  const series = [...byValue.map(([, some]) => some), cases.filter(isSilent)].flatMap(seriesIn);
  const followsSeries = !series.includes(undefined) && new Set(series).size === series.length;
  const labels = caseLabels(cases);
  const ownersOf = (some: Case[]): string =>
    (followsSeries ? seriesIn(some) : some.map(({ id }) => labels.get(id))).join(", ");
  return byValue.map(([value, some]) => `${value} for ${ownersOf(some)}`).join("; ");
}
