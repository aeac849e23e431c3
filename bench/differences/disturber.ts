/** The process that disturbs one core. All get the same seed and start, so their spells agree. */
import { setImmediate as yieldTurn, setTimeout as sleep } from "node:timers/promises";
import { spells } from "./spells";

const [seed = 0, start = 0, place = 0] = process.argv.slice(2).map(Number);
/** Larger than any cache. */
const memory = new Int32Array(2 ** 24).fill(1);
const SLICE = 2 ** 18;
let offset = 0;

/** About a millisecond of streaming through memory, and then of arithmetic. */
function work(): void {
  offset = (offset + SLICE) % memory.length;
  let value = 1;
  for (let i = offset; i < offset + SLICE; i++) memory[i]! += i;
  for (let i = 0; i < SLICE; i++) value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) + i;
  memory[offset] = value;
}

async function disturb(): Promise<void> {
  let end = start;
  for (const { milliseconds, cores } of spells(seed)) {
    end += milliseconds;
    const isMine = cores === "all" || (cores === "one" && place === 0);
    while (Date.now() < end) await (isMine ? yieldTurn(work()) : sleep(end - Date.now()));
  }
}

// The channel closes however the trial ends, even if it is killed.
process.on("disconnect", () => process.exit());
process.send!("ready");
void disturb();
