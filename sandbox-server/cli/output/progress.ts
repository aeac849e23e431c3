import type { RunState } from "../../../src/core/reducer";
import { caseLines } from "./live-cases";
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
