/** Picks the final code out of what .NET's JIT writes under DOTNET_JitDisasm: every tier of every method. */
import type { View } from "../../../src/core/inspection";
import { linesOf, MAX_VIEW_LINES, viewOf } from "../../runner/listings";

interface Listing {
  /** With namespace and signature, as a call spells it. */
  method: string;
  tier: string;
  lines: string[];
}

const MOST_METHODS = 20;
/** In the signature of one call. */
const MOST_TYPES = 100;
const NOT_FINAL =
  "; This is not the final code: .NET writes that after 60 calls, and they would take too long.";
/** The JIT's remarks on frames and profile counts, which differ from run to run. */
const PREAMBLE = /^; (?!Total bytes of code|optimized using|\d+ inlinees)/;
const HEADING = /^; Assembly listing for method (.+) \(([^()]+)\)$/;

/** The method's last and best code, then that of each method of the reader's which it still calls. */
export function finalCode(log: string, jitName: string): View {
  const best = new Map<string, Listing>();
  for (const listing of listingsIn(log)) {
    const known = best.get(listing.method);
    if (!known || rank(listing) >= rank(known)) best.set(listing.method, listing);
  }

  const all = [...best.values()];
  const shown = new Set(all.filter(({ method }) => nameOf(method) === jitName).slice(-MOST_METHODS));
  let room = MAX_VIEW_LINES;
  for (const caller of shown) {
    // What is called after the end of the view would not be shown.
    if ((room -= caller.lines.length) < 0) break;
    for (const callee of calleesOf(caller, all)) if (shown.size < MOST_METHODS) shown.add(callee);
  }
  const [first] = shown;
  if (!first) return { unavailable: "The JIT wrote no listing for this method." };
  const caveat = /Tier-?0|OSR/.test(first.tier) ? [[NOT_FINAL]] : [];
  const sections = [...shown].map(({ method, tier, lines }) => [`; ${method} (${tier})`, ...lines]);
  return viewOf([...caveat, ...sections], (lines) => lines);
}

function calleesOf({ lines }: Listing, all: Listing[]): Listing[] {
  const operands = new Set(lines.map(lastOperandOf));
  const types = new Set([...operands].flatMap((operand) => operand.split(/[[\](),:]/, MOST_TYPES)));
  // An async method hands its state machine, `Class+<Method>d__1`, to the library, which calls its body.
  const isStateMachine = (method: string): boolean =>
    method.includes(":MoveNext()") && types.has(method.split(/[[:]/, 1)[0] ?? "");
  return all.filter(({ method }) => operands.has(method) || isStateMachine(method));
}

/** A method is named bare, in brackets, or after the cell that a virtual call goes through: `[rax+0x20]B:Work()`. */
function lastOperandOf(line: string): string {
  return line.slice(line.lastIndexOf(" ") + 1).replace(/^\[[\w+]+\]|^\[(.*)\]$/, "$1");
}

/** Code that replaced a running loop has no beginning, so it is second best. */
function rank({ tier }: Listing): number {
  if (/Tier-?0|MinOpts|Instrumented/.test(tier)) return 0;
  return tier.includes("OSR") ? 1 : 2;
}

/** `Space.Class`1[int]:Method(int):long:this` gives `Space.Class`1:Method`. */
function nameOf(method: string): string {
  const [owner = "", signature = ""] = method.split(":");
  return `${owner.split("[")[0]}:${signature.split("(")[0]}`;
}

/** Only those that were written to their end. */
function listingsIn(log: string): Listing[] {
  const finished: Listing[] = [];
  let current: Listing | undefined;
  for (const line of linesOf(log).map((text) => text.trimEnd())) {
    const [, method, tier] = HEADING.exec(line) ?? [];
    if (method && tier) current = { method, tier, lines: [] };
    else if (current && line !== "" && !PREAMBLE.test(line)) {
      current.lines.push(normalise(line));
      if (line.startsWith("; Total bytes of code") && finished.at(-1) !== current) finished.push(current);
    }
  }
  return finished;
}

/** In its diffable mode the JIT already writes one stand-in for every address. */
function normalise(line: string): string {
  return line.replace(/G_M\d+_(IG\d+)/g, "$1").replace(/0xD1FFAB1E/gi, "<address>");
}
