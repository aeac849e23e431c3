import { setImmediate as letOthersRun } from "node:timers/promises";
import type { View } from "../../../../src/core/inspection";
import { MAX_VIEW_LINES, viewOf } from "../../../runner/listings";
import { trim } from "./control-flow";
import { decode, type Instruction } from "./decode";
import { parseHexDump } from "./hex-dump";
import type { HotPart } from "./hot-code";
import { labelsFor, shortMethod } from "./names";

const MNEMONIC_WIDTH = 10;
const COMMENT_COLUMN = 44;

/** `readerPackage` tells the reader's frames from the library's. */
export async function assemblyView(parts: HotPart[], readerPackage: string): Promise<View> {
  if (process.arch !== "x64")
    return { unavailable: `Machine code is decoded for x86-64 only, and this processor is ${process.arch}.` };
  const dumps = parts.flatMap((part) => {
    const dump = parseHexDump(part.code ?? []);
    return dump ? { part, dump } : [];
  });
  if (dumps.length === 0) return { unavailable: "This JVM did not print its machine code as plain hex." };

  // It is a megabyte of WebAssembly, which most runs never need.
  const iced = await import("iced-x86");
  const sections: string[][] = [];
  for (const { part, dump } of dumps) {
    // Each step is short, but a forged log makes them all as long as they can be.
    await letOthersRun();
    const code = decode(iced, dump);
    await letOthersRun();
    const { kept, exits } = trim(code, entryOf(code, dump.entry, part), part.loopOf !== undefined);
    const heading = part.loopOf
      ? `; JMH's measured loop around ${part.loopOf}`
      : `; ${shortMethod(part.method)}, compiled on its own`;
    sections.push([heading, ...render(kept, exits, readerPackage)]);
    if (sections.flat().length > MAX_VIEW_LINES) break;
  }
  return viewOf(sections, (lines) => lines);
}

/** Code for a running loop starts with a trap at the usual entry, and its own entry follows. */
function entryOf(code: Instruction[], usual: number, { onStack }: HotPart): number {
  return onStack ? (code.find(({ offset }) => offset > usual)?.offset ?? usual) : usual;
}

function render(code: Instruction[], exits: Map<number, string>, readerPackage: string): string[] {
  const offsets = new Set(code.map(({ offset }) => offset));
  const labels = labelsFor(code.flatMap(({ jumpsTo = -1 }) => (offsets.has(jumpsTo) ? jumpsTo : [])));
  let lastPlace = "";
  return code.flatMap((instruction) => {
    const { offset, mnemonic, jumpsTo } = instruction;
    const label = labels.has(offset) ? [`${labels.get(offset)}:`] : [];
    if (isPadding(instruction)) return label;
    const operands =
      jumpsTo === undefined ? instruction.operands : (labels.get(jumpsTo) ?? exits.get(jumpsTo) ?? "done");
    const text = `  ${mnemonic.padEnd(MNEMONIC_WIDTH)} ${operands}`.trimEnd();
    const place = placeOf(instruction, readerPackage) ?? lastPlace;
    const comment = place === lastPlace ? undefined : place;
    lastPlace = place;
    return [...label, comment ? `${text.padEnd(COMMENT_COLUMN)} ; ${comment}` : text];
  });
}

function isPadding({ mnemonic, operands }: Instruction): boolean {
  return ["nop", "hlt", "int3"].includes(mnemonic) || (mnemonic === "xchg" && operands === "ax, ax");
}

/** The reader's line, and the inlined method of the library's if the instruction comes from one. */
function placeOf({ frames }: Instruction, readerPackage: string): string | undefined {
  const [innermost] = frames;
  if (!innermost) return undefined;
  const own = frames.find(
    ({ method }) => method.startsWith(readerPackage) && !/\.jmh_generated\.|\$\$Lambda/.test(method),
  );
  if (!own) return "JMH";
  const line = own.line === undefined ? shortMethod(own.method) : `line ${own.line}`;
  return own === innermost ? line : `${line}, in ${shortMethod(innermost.method)}`;
}
