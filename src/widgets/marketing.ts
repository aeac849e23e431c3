/** Five ways to sell either of two equally fast products without falsifying a measurement. */
import { max, mean, min } from "simple-statistics";
import { quartiles } from "../core/statistics/quartiles";
import { bar, boxes, choice, colours, dots, plot, repeat, scene, segments, toggle } from "./kit";
import type { Chart, Random, Widget } from "./kit";

type Product = "Hare" | "Otter";
const products: Product[] = ["Hare", "Otter"];
const colourOf = { Hare: colours.blue, Otter: colours.orange };
const RUNS = 1000;

/** Each product's times in one setting. */
type Trial = Record<Product, number[]> & { name: string };

interface Trick {
  /** The typical times of Hare and of Otter in each setting. Over all settings, they tie. */
  settings: Record<string, [number, number]>;
  /** The two times for the advertisement, out of each product's runs in each setting. */
  quote(ours: number[][], theirs: number[][]): [number, number];
  confession: string;
}

/** The setting in which we look best. */
function kindest(ours: number[][], theirs: number[][]): [number, number] {
  const pairs = ours.map((runs, index): [number, number] => [mean(runs), mean(theirs[index] ?? [])]);
  return pairs.reduce((best, pair) => (pair[1] / pair[0] > best[1] / best[0] ? pair : best));
}

export const tricks = {
  "Our best, their worst": {
    settings: { "All runs": [100, 100] },
    quote: (ours, theirs) => [min(ours.flat()), max(theirs.flat())],
    confession: "It quotes the quickest of our 1,000 runs, and the slowest of theirs.",
  },
  "Hide the set-up": {
    settings: { Release: [100, 100], Debug: [300, 300] },
    quote: ([release = []], [, debug = []]) => [mean(release), mean(debug)],
    confession: "Ours was a Release build and theirs a Debug build. Without the set-up, nobody can check.",
  },
  "Pick the input": {
    settings: { "Short text": [60, 120], "Long text": [120, 60] },
    quote: kindest,
    confession: "It uses the input that suits us. The other input suits them just as well.",
  },
  "Pick the scenario": {
    settings: { Open: [80, 120], Read: [90, 110], Search: [100, 100], Write: [110, 90], Close: [120, 80] },
    quote: kindest,
    confession: "It shows one scenario of five. They win another by as much.",
  },
  "Just say it": {
    settings: { "All runs": [100, 100] },
    quote: () => [1, 3],
    confession: "The bars have no scale, and no measurement stands behind them.",
  },
} satisfies Record<string, Trick>;

function measure({ settings }: Trick, random: Random): Trial[] {
  const runs = (typical: number): number[] => repeat(RUNS, () => random.logNormal(typical, 0.15));
  return Object.entries(settings).map(([name, [hare, otter]]) => ({
    name,
    Hare: runs(hare),
    Otter: runs(otter),
  }));
}

function allTheData(trials: Trial[]): Chart {
  const marks = products.flatMap((product, index) => {
    const colour = colourOf[product];
    const rows = trials.map((trial, row) => {
      const runs = trial[product];
      return { y: row + (index - 0.5) * 0.36, x: min(runs), x2: max(runs), ...quartiles(runs) };
    });
    return [
      segments(rows, { colour }),
      boxes(
        rows.map(({ q1, q3, y }) => bar(q1, q3, y, 0.13)),
        { colour, name: product },
      ),
      dots(
        rows.map(({ median, y }) => ({ x: median, y })),
        { colour: colours.ink, size: 5 },
      ),
    ];
  });
  return plot({
    title: "All the data: the range, middle half and median of 1,000 runs",
    x: { title: "Time, ms", zero: true },
    y: { names: trials.map(({ name }) => name) },
    height: 80 + 36 * trials.length,
    marks,
  });
}

const advertisement = scene({
  title: "Write your own advertisement",
  seed: 1,
  controls: {
    us: choice("You are selling", "Hare", products),
    trick: choice("Trick", "Our best, their worst", tricks),
    honest: toggle("Show all the data"),
  },
  show({ us, trick, honest }, { random }) {
    const them = us === "Hare" ? "Otter" : "Hare";
    const chosen: Trick = tricks[trick];
    const trials = measure(chosen, random);
    const runsOf = (product: Product): number[][] => trials.map((trial) => trial[product]);
    const [ours, theirs] = chosen.quote(runsOf(us), runsOf(them));
    const hasNumbers = trick !== "Just say it";
    const headline = `${us} is ${hasNumbers ? `${(theirs / ours).toFixed(1)} times as` : "blazingly"} fast!`;
    const leaflet = plot({
      title: headline,
      x: hasNumbers ? { title: "Time, ms" } : { ticks: [] },
      y: { names: [us, them] },
      height: 120,
      marks: [
        boxes([
          { ...bar(0, ours, 0), colour: colourOf[us] },
          { ...bar(0, theirs, 1), colour: colourOf[them] },
        ]),
      ],
    });
    if (!honest) {
      return { charts: [leaflet], readouts: [], sentence: `The advertisement says: “${headline}”` };
    }
    return {
      charts: [leaflet, allTheData(trials)],
      readouts: products.map((product) => ({
        label: `${product}, mean of all runs`,
        value: `${mean(runsOf(product).flat()).toFixed(0)} ms`,
      })),
      sentence: `“${headline}” ${chosen.confession}`,
    };
  },
});

export default { advertisement } satisfies Widget;
