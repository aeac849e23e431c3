import { linesOf, MAX_PARSED_WIDTH } from "./listing";

/** One call that C2 decided about. */
export interface Call {
  depth: number;
  /** As in `java.util.List::size`. */
  method: string;
  /** The size of its bytecode, which also tells overloads apart. */
  size: string;
  inlined: boolean;
  reason: string;
  /** The classes that the profile saw as receivers, with the share of each. */
  receivers: Map<string, number>;
}

/** One compilation by C2. */
export interface Compilation {
  method: string;
  size: string;
  /** Entered in the middle of a running loop. */
  onStack: boolean;
  calls: Call[];
  /** The annotated hex, if it was asked for and printed to its end. */
  code?: string[];
}

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", apos: "'", quot: '"' };
const TASK = /^ *\d+ +\d+ ([ %sbn!]+)(?:(\d) +)?(\S+::\S+)(?: @ \d+)? \((\d+ bytes|native)\)(.*)/;
const CALL = /^([ sm!]*)@ \d+ +(\S+::\S+) \(([^)]*)\)(.*)/;
const RECEIVER = /TypeProfile \((\d+)\/(\d+) counts\) = (\S+)/g;
/** Before JDK 22 only the wording tells success from refusal (HotSpot's `bytecodeInfo.cpp`). */
const SUCCESS = /^(inline \(hot\)|accessor|force inline by|many throws|\(intrinsic|late inline succeeded)/;

/** Reads what `-XX:+LogVMOutput` wrote. Compiler threads interleave there, and a tag marks each change of writer. */
export function parseJitLog(log: string): Compilation[] {
  const compilations: Compilation[] = [];
  const working = new Map<string, { compilation: Compilation; code?: string[] }>();
  for (const { writer, text } of mendedLines(log)) {
    const line = text.replace(/&(lt|gt|amp|apos|quot);/g, (_, name: string) => ENTITIES[name] ?? "");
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

function readInlining(line: string, calls: Call[]): void {
  const match = CALL.exec(line);
  if (match) {
    const [, indent = "", method = "", size = "", remarks = ""] = match;
    const call: Call = {
      depth: indent.length >> 1,
      method,
      size,
      inlined: false,
      reason: "",
      receivers: new Map(),
    };
    readRemarks(remarks, call);
    calls.push(call);
  }
  for (const [, count, total, type = ""] of line.matchAll(RECEIVER)) {
    calls.at(-1)?.receivers.set(type, Number(count) / Number(total));
  }
}

/** C2 may come back to a call when it knows more, and its last word counts. */
function readRemarks(remarks: string, call: Call): void {
  let callee = {};
  for (const remark of remarks.trim().split(/ {3,}/)) {
    const changed = /^callee changed to +(\S+::\S+) \(([^)]*)\)/.exec(remark);
    if (changed) callee = { method: changed[1], size: changed[2] };
    // JDK 25 files a profile under the caller's name, which is no change of callee.
    else if (remark.includes("TypeProfile")) callee = {};
    else {
      const reason = remark
        .replace("failed to inline: ", "")
        .replace("inline (hot)", "hot")
        .replace(/^\((intrinsic.*)\)$/, "$1");
      Object.assign(call, callee, { inlined: SUCCESS.test(remark), reason });
    }
  }
}
