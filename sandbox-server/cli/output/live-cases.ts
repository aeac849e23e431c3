/** A run under way, as lines for a terminal: a bar for each case, which fills as its samples arrive. */
import { caseLabels } from "../../../src/core/case-names";
import { formatScaled, formatValue, unitScale } from "../../../src/core/format";
import type { Case, Result } from "../../../src/core/result";
import { printableLine } from "./terminal";

const BAR = 16;
/** What a line needs beside its label. */
const FIGURES = BAR + 34;

/** No more lines than `rows`. Where not all cases fit, those being measured are on show. */
export function caseLines(
  { cases, schedule }: Result,
  { rows, columns }: { rows: number; columns: number },
): string[] {
  const fitting = cases.length <= rows ? cases.length : Math.max(0, rows - 1);
  const running = cases.findIndex(({ status }) => status === "running");
  const start = Math.min(running < 0 ? Infinity : running, cases.length - fitting);
  const shown = cases.slice(start, start + fitting);

  const labels = caseLabels(cases);
  const names = shown.map(({ id }) => printableLine(labels.get(id) ?? id));
  const width = Math.min(Math.max(0, ...names.map(({ length }) => length)), Math.max(12, columns - FIGURES));
  const lines = shown.map((item, index) => {
    const name = names[index] ?? "";
    const label = name.length > width ? `${name.slice(0, width - 1)}…` : name.padEnd(width);
    const { launches = 1, measure } = item.schedule ?? schedule ?? {};
    const share = item.status === "ok" ? 1 : item.samples.length / (launches * (measure?.max ?? Infinity));
    const bar = "█".repeat(Math.round(Math.min(share, 1) * BAR)).padEnd(BAR, "·");
    return `  ${label}  ${bar}  ${printableLine(figuresOf(item))}`;
  });
  return fitting < cases.length && rows > 0 ? [...lines, `  and ${cases.length - fitting} more`] : lines;
}

function figuresOf({ status, mean, error, unit, warmups }: Case): string {
  if (status !== "running" && status !== "ok") return status;
  if (mean === null) {
    const latest = warmups.at(-1)?.at(-1);
    return latest === undefined ? "waiting" : `warm-up ${formatValue(latest, unit)}`;
  }
  const scale = unitScale(unit, [mean]);
  return `${formatScaled(mean, scale)}${error === null ? "" : ` ± ${formatScaled(error, scale)}`} ${scale.unit}`;
}
