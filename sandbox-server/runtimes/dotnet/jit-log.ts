/** Picks the final code out of what .NET's JIT writes under DOTNET_JitDisasm: every tier of every method. */

interface Listing {
  /** With namespace and signature, as a call spells it. */
  method: string;
  tier: string;
  text: string;
}

const MOST_METHODS = 20;
/** The code under inspection can write to the log, so the work done on it is bounded. */
const MOST_LISTINGS = 500;
const LONGEST_LISTING = 100_000;
const NOT_FINAL =
  "; This is not the final code: .NET writes that after 60 calls, and they would take too long.";
/** The JIT's remarks on frames and profile counts, which differ from run to run. */
const PREAMBLE = /^; (?!Total bytes of code|optimized using|\d+ inlinees)/;
const HEADING = /^; Assembly listing for method (.+) \(([^()]+)\)$/;

/** The method's last and best code, then that of each method of the reader's which it still calls. */
export function finalCode(log: string, jitName: string): string | undefined {
  const best = new Map<string, Listing>();
  for (const listing of listingsIn(log)) {
    const known = best.get(listing.method);
    if (!known || rank(listing) >= rank(known)) best.set(listing.method, listing);
  }

  const all = [...best.values()].slice(-MOST_LISTINGS);
  const shown = all.filter(({ method }) => nameOf(method) === jitName).slice(-MOST_METHODS);
  for (const { text } of shown) {
    const callees = all.filter((other) => !shown.includes(other) && leadsTo(text, other));
    shown.push(...callees.slice(0, Math.max(0, MOST_METHODS - shown.length)));
  }
  if (!shown[0]) return undefined;
  const caveat = /Tier-?0|OSR/.test(shown[0].tier) ? [NOT_FINAL] : [];
  return [...caveat, ...shown.map(({ text }) => text)].join("\n\n");
}

/** An async method hands its state machine, `Class+<Method>d__1`, to the library, which calls its body. */
function leadsTo(caller: string, { method }: Listing): boolean {
  const [owner = "", name] = method.split(":");
  return caller.includes(method) || (name === "MoveNext()" && caller.includes(owner));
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

function listingsIn(log: string): Listing[] {
  return log.split(/^(?=; Assembly listing for method )/m).flatMap((section) => {
    const [heading = "", ...lines] = section.split("\n").map((line) => line.trimEnd());
    const [, method, tier] = HEADING.exec(heading) ?? [];
    const end = lines.findIndex((line) => line.startsWith("; Total bytes of code"));
    if (!method || !tier || end < 0) return [];
    const body = lines.filter((line) => line !== "" && !PREAMBLE.test(line)).map(normalise);
    const text = [`; ${method} (${tier})`, ...body].join("\n");
    return [{ method, tier, text: shortened(text, LONGEST_LISTING) }];
  });
}

export function shortened(listing: string, length: number): string {
  return listing.length <= length ? listing : `${listing.slice(0, length)}\n; The rest is left out.`;
}

/** In its diffable mode the JIT already writes one stand-in for every address. */
function normalise(line: string): string {
  return line.replace(/G_M\d+_(IG\d+)/g, "$1").replace(/0xD1FFAB1E/gi, "<address>");
}
