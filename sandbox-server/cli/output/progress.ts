import { caseLabels } from "../../../src/core/case-names";
import { counted, formatEstimate, formatValue } from "../../../src/core/format";
import { finishedLaunches } from "../../../src/core/going-on";
import type { RunState } from "../../../src/core/reducer";
import type { Case, Result } from "../../../src/core/result";
import type { Standing } from "./standing";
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
  private latest?: { step: string; state?: RunState; standing?: Standing };
  private timer?: NodeJS.Timeout;
  private drawn = 0;

  /** Called for every event, so it leaves the work to the next redraw. */
  show(step: string, state?: RunState, standing?: Standing): void {
    this.latest = { step, state, standing };
    if (this.live) this.timer ??= setTimeout(() => this.redraw(), this.drawn ? REDRAW_MILLISECONDS : 0);
    else for (const line of [step, standing?.text]) this.logOnce(line);
  }

  clear(): void {
    clearTimeout(this.timer);
    if (this.drawn > 0) this.draw([]);
  }

  private logOnce(line?: string): void {
    if (line === undefined || this.logged.has(line)) return;
    this.logged.add(line);
    warn(printableLine(line));
  }

  private redraw(): void {
    this.timer = undefined;
    const { step = "", state, standing } = this.latest ?? {};
    const percent = state?.progress === undefined ? "" : ` ${Math.round(state.progress * 100)}%`;
    const heading = [step + percent, ...(standing?.text ? [standing.text] : [])].map(printableLine);
    // One row is for the cursor.
    const size = {
      rows: (process.stderr.rows || 24) - heading.length - 1,
      columns: process.stderr.columns || 80,
    };
    this.draw([...heading, ...(state ? caseLines(state.result, size, standing) : [])]);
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
const FIGURES = BAR + 46;

/** A bar for each case, which fills until its first answer. Where not all fit in `rows`, those being measured are on show. */
export function caseLines(
  { cases, schedule, preset }: Result,
  { rows, columns }: { rows: number; columns: number },
  standing?: Standing,
): string[] {
  const fitting = cases.length <= rows ? cases.length : Math.max(0, rows - 1);
  const running = cases.findIndex(({ status, batch }) =>
    standing ? batch === standing.batch : status === "running",
  );
  const start = Math.min(running < 0 ? Infinity : running, cases.length - fitting);
  const shown = cases.slice(start, start + fitting);

  const labels = caseLabels(cases);
  const names = shown.map(({ id }) => printableLine(labels.get(id) ?? id));
  const width = Math.min(Math.max(0, ...names.map(({ length }) => length)), Math.max(12, columns - FIGURES));
  const lines = shown.map((item, index) => {
    const name = names[index] ?? "";
    const label = name.length > width ? `${name.slice(0, width - 1)}…` : name.padEnd(width);
    const { launches = 1, mostLaunches, measure } = item.schedule ?? schedule ?? {};
    // A run that may go on needs its most samples only on a busy machine.
    const expected = (mostLaunches ? measure?.min : measure?.max) ?? Infinity;
    const share = item.status === "ok" ? 1 : item.samples.length / (launches * expected);
    const bar = "█".repeat(Math.round(Math.min(share, 1) * BAR)).padEnd(BAR, "·");
    return `  ${label}  ${bar}  ${printableLine(figuresOf(item, preset === "smoke"))}`;
  });
  return fitting < cases.length && rows > 0 ? [...lines, `  and ${cases.length - fitting} more`] : lines;
}

function figuresOf(item: Case, isSmoke: boolean): string {
  const { status, mean, low, high, unit, warmups } = item;
  if (status !== "running" && status !== "ok") return status;
  if (mean === null) {
    const latest = warmups.at(-1)?.at(-1);
    return latest === undefined ? "waiting" : `warm-up ${formatValue(latest, unit)}`;
  }
  if (isSmoke) return "ran";
  const estimate = formatEstimate({ value: mean, low, high }, unit);
  const processes = finishedLaunches(item);
  return processes > 1 ? `${estimate}, ${counted(processes, "process", "processes")}` : estimate;
}
