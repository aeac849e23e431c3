import { median } from "simple-statistics";
import { formatNumber, formatValue } from "../../src/core/format";
import { holdsOrMiss, percent, table } from "../trials/markdown";

const TOLERANCE = 0.15;

/** The ns/op of each method, by name, in one quick run and in the reference run that followed it. */
export type Round = Record<"quick" | "reference", Map<string, number>>;

/** Each figure is a median over the rounds; a ratio is to the baseline of its own run. */
export function ratioReport(rounds: Round[]): string[] {
  const names = [...(rounds[0]?.quick.keys() ?? [])];
  const baseline = names.find((name) => name.toLowerCase() === "baseline") ?? "";

  const figures = (side: keyof Round, name: string): { time: number; ratio: number } => {
    const time = (round: Round, method: string): number => round[side].get(method) ?? NaN;
    // One failed round spoils the figure, and so shows as a miss.
    const middle = (values: number[]): number => (values.some(Number.isNaN) ? NaN : median(values));
    return {
      time: middle(rounds.map((round) => time(round, name))),
      ratio: middle(rounds.map((round) => time(round, name) / time(round, baseline))),
    };
  };

  const lines = names.map((name) => {
    const [quick, reference] = [figures("quick", name), figures("reference", name)];
    const off = quick.ratio / reference.ratio - 1;
    const times = [
      formatValue(quick.time, "ns"),
      formatValue(reference.time, "ns"),
      signed(quick.time / reference.time - 1),
    ];
    const holds = Math.abs(off) <= TOLERANCE;
    const ratios = [
      formatNumber(quick.ratio),
      formatNumber(reference.ratio),
      signed(off),
      holdsOrMiss(holds),
    ];
    return name === baseline
      ? { cells: [name, ...times, "", "", "", ""] }
      : { cells: [name, ...times, ...ratios], holds };
  });

  return [
    table(
      ["Benchmark", "Quick", "Reference", "Off by", "Quick ratio", "Reference ratio", "Off by", ""],
      lines.map(({ cells }) => cells),
    ),
    `${lines.filter(({ holds }) => holds).length} of ${names.length - 1} ratios are within ${TOLERANCE * 100}%.`,
  ];
}

const signed = (fraction: number): string => `${fraction >= 0 ? "+" : ""}${percent(fraction)}`;
