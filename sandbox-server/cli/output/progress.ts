import { caseLabels } from "../../../src/core/case-names";
import { formatEstimate, formatValue } from "../../../src/core/format";
import type { RunState } from "../../../src/core/reducer";
import type { Case, Result } from "../../../src/core/result";
import { printableLine, warn } from "./terminal";

/** Drawing takes CPU from the measurement, so it is done this seldom. */
const REDRAW_MILLISECONDS = 100;

/** Unwrapped, each line takes one row, however wide its letters. */
const [WRAP_OFF, WRAP_ON] = ["\x1b[?7l", "\x1b[?7h"];
const [ERASE_LINE_END, ERASE_BELOW] = ["\x1b[K", "\x1b[J"];

/** Progress on stderr: lines that rewrite themselves on a terminal, and a line for each step in a log. */
export class ProgressDisplay {
  private readonly live = process.stderr.isTTY && process.env.TERM !== "dumb";
  private readonly logged = new Set<string>();
  private latest?: { step: string; state?: RunState };
  private timer?: NodeJS.Timeout;
  private drawn = 0;

  show(step: string, state?: RunState): void {
    this.latest = { step: printableLine(step), state };
    if (this.live) this.timer ??= setTimeout(() => this.redraw(), this.drawn ? REDRAW_MILLISECONDS : 0);
    else if (!this.logged.has(step)) warn(this.latest.step);
    this.logged.add(step);
  }

  clear(): void {
    clearTimeout(this.timer);
    if (this.drawn > 0) this.draw([]);
  }

  private redraw(): void {
    this.timer = undefined;
    const { step, state } = this.latest ?? {};
    const percent = state?.progress === undefined ? "" : ` ${Math.round(state.progress * 100)}%`;
    // One row is for the step, and one for the cursor.
    const size = { rows: (process.stderr.rows || 24) - 2, columns: process.stderr.columns || 80 };
    this.draw([step + percent, ...(state ? caseLines(state.result, size) : [])]);
  }

  private draw(lines: string[]): void {
    const back = this.drawn > 0 ? `\r\x1b[${this.drawn}A` : "";
    const text = lines.map((line) => `${line}${ERASE_LINE_END}\n`).join("");
    process.stderr.write(back + WRAP_OFF + text + WRAP_ON + ERASE_BELOW);
    this.drawn = lines.length;
  }
}

const BAR = 16;
/** What a line needs beside its label. */
const FIGURES = BAR + 34;

/** A bar for each case, which fills as its samples arrive. Where not all fit in `rows`, those being measured are on show. */
export function caseLines(
  { cases, schedule, preset }: Result,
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
    return `  ${label}  ${bar}  ${printableLine(figuresOf(item, preset === "smoke"))}`;
  });
  return fitting < cases.length && rows > 0 ? [...lines, `  and ${cases.length - fitting} more`] : lines;
}

function figuresOf({ status, mean, low, high, unit, warmups }: Case, isSmoke: boolean): string {
  if (status !== "running" && status !== "ok") return status;
  if (mean === null) {
    const latest = warmups.at(-1)?.at(-1);
    return latest === undefined ? "waiting" : `warm-up ${formatValue(latest, unit)}`;
  }
  return isSmoke ? "ran" : formatEstimate({ value: mean, low, high }, unit);
}
