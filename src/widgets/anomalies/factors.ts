/** Two clusters of times, and the search for what tells them apart. */
import { ckmeans } from "simple-statistics";
import { mannWhitney } from "../../core/statistics/mann-whitney";
import { bar, boxes, choice, colours, dots, plot, repeat, scene, slider, toggle } from "../kit";
import { verticalRule, type Random } from "../kit";

/** Only the system matters. */
const factors = { Disk: ["SSD", "HDD"], Started: ["by day", "at night"], System: ["Linux", "Windows"] };
const GAP_SECONDS = 60;

interface Run {
  seconds: number;
  /** Which of each factor's two values the run had. The first factor is the system. */
  has: boolean[];
}

function simulate(runs: number, idleFactors: number, random: Random): Run[] {
  return repeat(runs, (index) => {
    const isWindows = index % 2 === 1;
    const seconds = random.logNormal(isWindows ? 140 : 50, 0.1);
    return { seconds, has: [isWindows, ...repeat(idleFactors, () => random.chance(0.5))] };
  });
}

/** Whether a factor has one value throughout the fast cluster, and the other throughout the slow one. */
function explains(runs: Run[], factor: number): boolean {
  const times = runs.map(({ seconds }) => seconds);
  // The time at which the slower of two natural clusters begins.
  const boundary = ckmeans(times, 2)[1]?.[0] ?? Infinity;
  return new Set(runs.map(({ seconds, has }) => has[factor] === seconds >= boundary)).size === 1;
}

/** One-sided: do the runs with a factor take over `GAP_SECONDS` longer than those without? */
function gapPValue(runs: Run[], factor: number): number {
  const times = (value: boolean) => runs.filter(({ has }) => has[factor] === value).map((run) => run.seconds);
  const [slower, faster] = [times(true), times(false).map((seconds) => seconds + GAP_SECONDS)];
  const { u, p } = mannWhitney(slower, faster);
  return u > (slower.length * faster.length) / 2 ? p / 2 : 1 - p / 2;
}

export const findTheFactor = scene({
  title: "One test, two speeds",
  seed: 1,
  controls: { factor: choice("Colour the runs by", "Disk", factors) },
  show({ factor }, { random }) {
    const [runs, fresh] = [simulate(60, 2, random), simulate(60, 2, random)];
    const index = ["System", "Disk", "Started"].indexOf(factor);
    const points = runs.map(({ seconds, has }) => ({ x: seconds, y: random.uniform(), has: has[index] }));
    const p = gapPValue(fresh, index);
    const [first, second] = factors[factor];
    return {
      charts: [
        plot({
          title: "Sixty runs of one revision",
          x: { title: "Time, seconds", zero: true },
          y: { domain: [-0.1, 1.1], ticks: [] },
          height: 150,
          marks: factors[factor].map((name, value) =>
            dots(
              points.filter(({ has }) => Number(has) === value),
              { name, colour: value ? colours.orange : colours.blue, size: 8 },
            ),
          ),
        }),
      ],
      readouts: [
        {
          label: `On fresh runs, “${second}” is over ${GAP_SECONDS} s slower than “${first}”`,
          value: p < 0.001 ? "Yes, p < 0.001" : `Not shown, p = ${p.toFixed(2)}`,
        },
      ],
      sentence: explains(runs, index)
        ? "Each cluster has a colour of its own. This factor is a suspect."
        : "Both colours turn up in both clusters, so this factor does not explain them.",
    };
  },
});

export const tooManyFactors = scene({
  title: "Round up the suspects",
  seed: 1,
  controls: {
    idle: slider("Factors that do not matter", 20, { min: 0, max: 30 }),
    count: slider("Runs", 4, { min: 4, max: 12, step: 2 }),
    again: toggle("Check on fresh runs"),
  },
  show({ idle, count, again }, { random }) {
    const [first, fresh] = [simulate(count, idle, random), simulate(count, idle, random)];
    const suspects = repeat(idle + 1, (factor) => factor).filter(
      (factor) => explains(first, factor) && (!again || explains(fresh, factor)),
    );
    const runs = [...(again ? fresh : first)].sort((a, b) => a.seconds - b.seconds);
    const cells = runs.flatMap(({ has }, row) =>
      has.map((value, factor) => ({
        ...bar(factor - 0.45, factor + 0.45, row, 0.45),
        colour: value ? colours.orange : colours.blue,
        opacity: suspects.includes(factor) ? 1 : 0.2,
      })),
    );
    const innocent = suspects.filter((factor) => factor > 0).length;
    return {
      charts: [
        plot({
          title: "A row for each run and a column for each factor, starting with the system",
          x: { domain: [-0.5, Math.max(idle, 10) + 0.5], ticks: [] },
          y: { names: runs.map(({ seconds }) => `${seconds.toFixed(0)} s`) },
          height: 190,
          marks: [boxes(cells), verticalRule(0.5, { size: 1 })],
        }),
      ],
      readouts: [
        { label: "Suspects", value: String(suspects.length) },
        { label: "Of them innocent", value: String(innocent), tone: innocent ? "bad" : "good" },
      ],
      sentence: `The bright columns split the fast runs from the slow ones perfectly. Chance alone put ${innocent} of them there.`,
    };
  },
});
