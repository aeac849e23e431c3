import { decodeXML } from "entities/decode";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { linesOf, MAX_PARSED_WIDTH } from "../../../runner/listings";
import { readInlining, type Call } from "./calls";

/** One compilation by C2. */
export interface JitCompilation {
  method: string;
  size: string;
  /** Entered in the middle of a running loop. */
  onStack: boolean;
  calls: Call[];
  /** The annotated hex, if it was asked for and printed to its end. */
  code?: string[];
}

/** A long log takes most of a second, and the server must go on meanwhile. */
const LINES_AT_ONCE = 1000;
const TASK = /^ *\d+ +\d+ ([ %sbn!]* )(?:(\d) +)?([^\s:]+::\S+)(?: @ \d+)? \((\d+ bytes|native)\)(.*)/;

/** Reads what `-XX:+LogVMOutput` wrote. Compiler threads interleave there, and a tag marks each change of writer. */
export async function parseJitLog(log: string): Promise<JitCompilation[]> {
  const compilations: JitCompilation[] = [];
  const working = new Map<string, { compilation: JitCompilation; code?: string[] }>();
  for (const [index, { writer, text }] of mendedLines(log).entries()) {
    if (index % LINES_AT_ONCE === LINES_AT_ONCE - 1) await letOthersRun();
    const line = unescaped(text);
    const task = TASK.exec(line);
    const work = working.get(writer);
    if (task) {
      const [, flags = "", tier = "4", method = "", size = "", remark = ""] = task;
      if (remark.includes("COMPILE SKIPPED") && compilations.at(-1) === work?.compilation) compilations.pop();
      if (remark.trim() !== "") continue;
      working.delete(writer);
      if (tier !== "4") continue;
      const compilation = { method, size, onStack: flags.includes("%"), calls: [] };
      compilations.push(compilation);
      working.set(writer, { compilation });
    } else if (!work) continue;
    else if (line.startsWith("Compiled method")) work.code = [];
    else if (line === "[/MachCode]") [work.compilation.code, work.code] = [work.code, undefined];
    else if (work.code) work.code.push(line);
    else readInlining(line, work.compilation.calls);
  }
  return compilations;
}

/** When one thread cuts into another's line of a tree, HotSpot ends the line there and the rest comes later. */
function mendedLines(log: string): { writer: string; text: string }[] {
  const lines: { writer: string; text: string }[] = [];
  const interrupted = new Map<string, { text: string } | undefined>();
  let writer = "";
  for (const text of linesOf(log)) {
    if (text.startsWith("<writer thread=")) {
      if (lines.at(-1)?.writer === writer) interrupted.set(writer, lines.at(-1));
      writer = text;
      continue;
    }
    const start = interrupted.get(writer);
    interrupted.delete(writer);
    if (start && continues(start.text, text)) start.text += text;
    else lines.push({ writer, text });
  }
  return lines;
}

function continues(start: string, rest: string): boolean {
  if (start.length > MAX_PARSED_WIDTH || TASK.test(rest)) return false;
  return /^[ sm!]+$/.test(start) || (/^[ sm!]*@/.test(start) && !/^([ sm!]*(@|$)|<\w|=)/.test(rest));
}

/** The log is XML, and HotSpot spells some names in ASCII. */
function unescaped(text: string): string {
  return decodeXML(text).replace(/\\u(?!00[0-9])([0-9a-f]{4})/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
