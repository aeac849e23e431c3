import { formatBytes } from "../../../src/core/format";
import type { Limits } from "../../limits";
import { failed } from "../../runner/run-error";
import { isAllowedOption } from "./allowed-options";

const MB = 2 ** 20;
const INITIAL_HEAP_BYTES = 256 * MB;
/** The JVM needs the rest of the memory limit for itself. */
const HEAP_SHARE = 0.75;

export const PRETOUCH = "-XX:+AlwaysPreTouch";
export const COLLECTOR = /^-XX:\+Use(G1|Parallel|Serial|Z|Shenandoah|Epsilon)GC$/;
const HEAP_SIZE = /^-Xm([sxn])(\d+)([kmg]?)$/i;

export interface JvmOptions {
  flags: string[];
  initialHeapBytes: number;
  notes: string[];
}

/** Our defaults, then what the source asks for, then the knobs. The later ones win. */
export function chooseOptions(fromSource: string[], fromKnobs: string[], limits: Limits): JvmOptions {
  const asked = joinValues(fromSource);
  const refused = asked.find((option) => !isAllowedOption(option));
  if (refused !== undefined) {
    throw failed(
      `The sandbox does not allow the JVM option "${refused.slice(0, 200)}". Remove it from @Fork or from main. Options for the heap, ` +
        "the collector and the JIT are allowed, one to a string, and so are -ea and -D properties.",
    );
  }
  const all = [...asked, ...fromKnobs];
  const heap = chooseHeap(all, limits);
  const flags = [
    // Left to itself, a JVM that sees one CPU picks another collector.
    all.findLast((option) => COLLECTOR.test(option)) ?? "-XX:+UseG1GC",
    ...heap.flags,
    // The first touch of a page is so slow that a short run would measure little else.
    PRETOUCH,
    ...all.filter((option) => !COLLECTOR.test(option) && !HEAP_SIZE.test(option)),
  ];
  return { ...heap, flags };
}

/** `--add-opens` and its kin may come with their value as the next string. */
function joinValues(options: string[]): string[] {
  const takesValue = (index: number): boolean => /^--add-(opens|exports|modules)$/.test(options[index] ?? "");
  return options.flatMap((option, index) => {
    if (takesValue(index - 1) || option.trim() === "") return [];
    return takesValue(index) ? `${option}=${options[index + 1] ?? ""}` : option;
  });
}

/** The size in `-Xms`, `-Xmx` or `-Xmn`. */
export function heapBytesOf(option: string): number | undefined {
  const [, , digits, unit] = HEAP_SIZE.exec(option) ?? [];
  return digits ? Number(digits) * 1024 ** (unit ? "kmg".indexOf(unit.toLowerCase()) + 1 : 0) : undefined;
}

function chooseHeap(options: string[], limits: Limits): JvmOptions {
  const notes: string[] = [];
  const most = limits.memoryBytes * HEAP_SHARE;
  const asked = (kind: "s" | "x" | "n", ceiling: number): number | undefined => {
    const option = options.findLast((each) => each.startsWith(`-Xm${kind}`));
    const bytes = heapBytesOf(option ?? "");
    if (bytes === undefined) return undefined;
    if (bytes <= ceiling) return bytes;
    notes.push(
      `${option} was reduced to ${formatBytes(ceiling)}, to fit the memory limit of ${formatBytes(limits.memoryBytes)}.`,
    );
    return ceiling;
  };

  const [askedInitial, young] = [asked("s", most), asked("n", most / 2)];
  const usualInitial = Math.max(INITIAL_HEAP_BYTES, (young ?? 0) * 2);
  const max = asked("x", most) ?? most;
  const initial = Math.min(askedInitial ?? usualInitial, max);
  const size = (bytes: number): string => `${Math.ceil(bytes / MB)}m`;
  const flags = [`-Xms${size(initial)}`, `-Xmx${size(max)}`];
  if (young !== undefined) flags.push(`-Xmn${size(young)}`);
  // The heap then grows for live data only, and not to save collections in the middle of a measurement.
  if (initial < max) flags.push("-XX:GCTimeRatio=1");
  return { flags, initialHeapBytes: initial, notes };
}
