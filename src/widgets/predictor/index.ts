/** Toy branch predictors, guessing whether each value is 128 or more. */
import { mean } from "d3-array";
import { formatPercent } from "../../core/format";
import { choice, colours, dots, horizontalRule, line, numbered, plot, repeat, scene } from "../kit";
import type { Random, Widget } from "../kit";
import { guessesOf, predictors } from "./model";

const THRESHOLD = 128;
const [PASSES, VALUES] = [20, 24];
const ascending = repeat(VALUES, (index) => Math.floor((index * 256) / VALUES));

/** Deals runs of high and low values in turn. */
const inRunsOf = (length: number): number[] => {
  const [low, high] = [ascending.slice(0, VALUES / 2), ascending.slice(VALUES / 2)];
  return repeat(VALUES / 2 / length, () => [...high.splice(0, length), ...low.splice(0, length)]).flat();
};

/** Each gives the order of the same values on every pass. */
const orders = {
  Sorted: () => repeat(PASSES, () => ascending),
  "High, low, high, low": () => repeat(PASSES, () => inRunsOf(1)),
  "Three high, three low": () => repeat(PASSES, () => inRunsOf(3)),
  "Shuffled once": (random) => Array<number[]>(PASSES).fill(random.shuffled(ascending)),
  "Shuffled for each pass": (random) => repeat(PASSES, () => random.shuffled(ascending)),
} satisfies Record<string, (random: Random) => number[][]>;

const orderScene = scene({
  title: `Is the next value ${THRESHOLD} or more?`,
  seed: 1,
  controls: {
    order: choice("Order", "Sorted", orders),
    predictor: choice("Predictor", "Last outcome", predictors),
  },
  show({ order, predictor }, { random }) {
    const values = orders[order](random).flat();
    const outcomes = values.map((value) => value >= THRESHOLD);
    const guesses = guessesOf(predictors[predictor], outcomes);
    const tries = values.map((y, at) => ({ x: (at % VALUES) + 1, y, missed: guesses[at] !== outcomes[at] }));
    const passes = repeat(PASSES, (pass) => tries.slice(pass * VALUES, (pass + 1) * VALUES));
    const missRates = passes.map((pass) => mean(pass, ({ missed }) => Number(missed)) ?? 0);
    const lastPass = tries.slice(-VALUES);
    const wrong = lastPass.filter(({ missed }) => missed);
    const right = lastPass.filter(({ missed }) => !missed);
    return {
      charts: [
        plot({
          title: "The values on the last pass",
          x: { title: "Place in the array", domain: [0, VALUES + 1] },
          y: { domain: [-12, 256], ticks: [0, THRESHOLD, 255] },
          height: 170,
          marks: [
            horizontalRule(THRESHOLD, { dashed: true }),
            dots(right, { name: "guessed right", size: 7 }),
            dots(wrong, { name: "guessed wrong", size: 12, colour: colours.orange }),
          ],
        }),
        plot({
          title: "Wrong guesses on each pass",
          x: { title: "Pass over the array", domain: [1, PASSES] },
          y: { domain: [0, 1], format: formatPercent },
          height: 150,
          marks: [line(numbered(missRates), { colour: colours.orange })],
        }),
      ],
      readouts: [
        { label: "Wrong on the first pass", value: formatPercent(missRates[0] ?? 0) },
        { label: "Wrong on the last pass", value: formatPercent(wrong.length / VALUES) },
      ],
      sentence: `On pass ${PASSES}, this predictor gets ${right.length} of ${VALUES} guesses right.`,
    };
  },
});

export default { order: orderScene } satisfies Widget;
