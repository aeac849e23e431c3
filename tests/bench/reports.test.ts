import { describe, expect, it } from "vitest";
import { report as againstJmh, type Alternation } from "../../bench/accuracy/against-jmh";
import { report as knownAnswers } from "../../bench/accuracy/known-answers";
import { report as nanoseconds } from "../../bench/accuracy/nanoseconds";
import { report as differences } from "../../bench/differences/report";
import { report as luck } from "../../bench/luck";
import { report as repeats, type Repeat } from "../../bench/repeats/report";
import type { Recorded } from "../../bench/trials/record";
import { caseWith, differenceOf, lineOf, runWith } from "./entries";

const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

describe("differences", () => {
  const found = differenceOf(
    "5",
    { outcome: "slower" },
    { jmh: { outcome: "indistinguishable", seconds: 3 } },
  );

  it("counts a late, reversed or failed run as a miss, for its own language and set", () => {
    const other = { language: "csharp", set: "held-out" } as const;
    const text = differences([
      ...times(9, found),
      differenceOf("5", { outcome: "slower", seconds: 12.5 }, { jmh: { outcome: "slower", seconds: 13 } }),
      differenceOf("5", { outcome: "faster" }, other),
      differenceOf("5", { message: "It broke." }, other),
    ]);

    expect(lineOf(text, "Java, tuning")).toMatch(/9 of 10 found \| must met \| 2\.0, 12\.5 .* 1 of 10 found/);
    expect(lineOf(text, "C#, held-out")).toContain("0 of 2 found | **missed**");
    expect(lineOf(text, "All")).toContain("9 of 12 found | **missed**");
    expect(text).toContain("Misses: 3.");
    expect(text).toContain("C#, held-out, format: failed (It broke.)");
  });

  it("keeps runs beside the disturbing process apart", () => {
    const text = differences([found, differenceOf("5", { outcome: "faster" }, { disturb: true })]);

    expect(text).toMatch(/as it is.*1 of 1 found.*With a disturbing process.*0 of 1 found/s);
  });

  it.each([
    [1, "goal met"],
    [3, "must met"],
    [4, "**missed**"],
  ])("judges %i false differences in 100: %s", (wrong, standing) => {
    const text = differences([
      ...times(wrong, differenceOf("identical", { outcome: "faster" })),
      ...times(100 - wrong, differenceOf("identical", { outcome: "indistinguishable" })),
    ]);

    expect(text).toContain(`${wrong} of 100 called different | ${standing}`);
  });

  it("judges a twofold difference by the time for each case, if it is found", () => {
    const twofold = (seconds: number, outcome: "slower" | "faster" = "slower") =>
      differences([differenceOf("twofold", { outcome, seconds })]);

    expect(twofold(1.5)).toContain("0.75 s a case | goal met");
    expect(twofold(2.4)).toContain("1.20 s a case | must met");
    expect(twofold(2.8)).toContain("**missed**");
    expect(twofold(1.5, "faster")).toContain("**missed**");
  });
});

describe("repeats", () => {
  const timed = (value: number, margin = 0.1) => ({
    outcome: "slower" as const,
    seconds: 2,
    ratio: { value, low: value * (1 - margin), high: value * (1 + margin) },
  });
  const repeat = (
    preset: Repeat["preset"],
    value: number,
    minute = 0,
    margin?: number,
  ): Recorded<Repeat> => ({
    language: "java",
    set: "tuning",
    pair: "a/b",
    preset,
    time: new Date(minute * 60_000).toISOString(),
    run: runWith(timed(value, margin)),
    jmh: timed(value * 3, 0.5),
  });
  const thorough = [repeat("thorough", 2), repeat("thorough", 1.95), repeat("thorough", 2.2, 45)];

  it("judges each harness by the median of its own thorough runs, and states the span", () => {
    const text = repeats([...thorough, repeat("quick", 2.1), repeat("quick", 2.5)]);

    expect(lineOf(text, "thorough:")).toMatch(/2 of 3, median distance 2\.5% \| \*\*missed.* 2 of 3/);
    expect(lineOf(text, "default:")).toMatch(
      /1 of 2, half-width 10\.0% \| \*\*missed.* 2 of 2, half-width 50/,
    );
    expect(text).toMatch(/span 45 minutes.*less than the hour/);
    expect(text).toContain("Misses: 2.");
  });

  it("does not let a wide interval meet the row", () => {
    expect(lineOf(repeats([...thorough, repeat("quick", 2, 0, 0.11)]), "default:")).toContain("goal met");
    expect(lineOf(repeats([...thorough, repeat("quick", 2, 0, 0.13)]), "default:")).toContain("missed");
  });

  it("does not judge two runs by their own median", () => {
    expect(lineOf(repeats(thorough.slice(1)), "thorough:")).toBeUndefined();
  });
});

describe("accuracy", () => {
  it("chooses quiet spells by the probe on both sides, and never by the gap", () => {
    const spell = (mean: number, before: number, after: number): Alternation => ({
      language: "java",
      set: "tuning",
      call: "format",
      before: runWith({ disturbed: before, cases: [caseWith({ mean: mean - 1 })] }),
      jmh: { seconds: 2, scores: [{ score: 100, scoreError: 1 }] },
      after: runWith({ disturbed: after, cases: [caseWith({ mean: mean + 1 })] }),
    });
    const noisy = [spell(100, 0.5, 0), spell(100, 0, 0.5)];
    const text = againstJmh([spell(97, 0, 0), spell(96, 0.1, 0), spell(120, 0, 0), ...noisy]);

    expect(text).toContain("| 3 of 5 | 4.0% | must met | -3.0% |");
    expect(text).toContain("Misses: 1.\n- format: +20.0%");
    expect(againstJmh(noisy)).toContain("no quiet spell");
  });

  it("allows a small method the larger of the two tolerances", () => {
    const method = (name: string, mean: number | null, reference: number) => ({
      method: name,
      run: runWith({ cases: [caseWith({ mean })] }),
      reference,
    });
    const text = nanoseconds([
      ...[method("Tiny", 1.4, 1), method("Long", 21.5, 20), method("Far", 3.9, 5)],
      ...[method("Broken", 5, 5), method("Broken", null, 5)],
    ]);

    expect(lineOf(text, "Tiny")).toContain("goal met");
    expect(lineOf(text, "Long")).toContain("must met");
    expect(lineOf(text, "Far")).toContain("missed");
    expect(lineOf(text, "Broken")).toContain("missed");
    expect(text).toContain("1 ns or 10%: 2 of 4.");
  });

  it("misses a known answer that is wrong in one run, or absent", () => {
    const known = (mean: number) => ({
      language: "java" as const,
      run: runWith({
        cases: [caseWith({ name: "spin", mean }), caseWith({ name: "allocate", allocatedBytes: 1016 })],
      }),
    });
    const text = knownAnswers([known(50_100), known(53_000)]);

    expect(lineOf(text, "A spin")).toContain("MISS");
    expect(lineOf(text, "`new byte")).toContain("holds");
    expect(lineOf(text, "No allocation")).toContain("MISS");
  });
});

it("takes luck within each case, so that neither its work nor another run's speed counts", () => {
  const entry = (call: string, lists: number[][], disturb = false) =>
    differenceOf("5", { cases: lists.map((quietMeans) => caseWith({ quietMeans })) }, { call, disturb });
  const text = luck([
    entry("steady", [
      [99, 100, 101],
      [198, 200, 202],
    ]),
    entry("steady", [[500]]),
    entry("steady", [[50, 150]], true),
    entry("usual", [[98, 100, 102]]),
    entry("wild", [[90, 100, 110]]),
  ]);

  expect(text).toContain("| steady | 6 | 1.0% |");
  expect(text).toContain("| Java, tuning | 3 | 2.0% |");
});
