import { formatPercent } from "../../core/format";
import { bar, boxes, colours, dots, labels, plot, repeat, scene, slider, toggle } from "../kit";
import { shareOf } from "../kit/words";
import { handicapped, rules } from "./rules";

const TRIALS = 200;
const names = Object.keys(rules);

export const fiveTests = scene({
  title: "Five ways to say “A is faster”",
  seed: 1,
  controls: {
    gap: slider("B is truly slower by", 5, { min: 0, max: 40, unit: "ms" }),
    noise: slider("Noise", 4, { min: 1, max: 15, unit: "ms" }),
    size: slider("Runs of each", 30, { stops: [3, 5, 10, 30, 50, 100] }),
    threshold: slider("Ignore gaps up to", 0, { min: 0, max: 10, unit: "ms" }),
    hasStalls: toggle("One run in 20 stalls"),
  },
  show({ gap, noise, size, threshold, hasStalls }, { random }) {
    const runs = (centre: number): number[] =>
      repeat(size, () => random.normal(centre, noise) + (random.chance(0.05) && hasStalls ? 60 : 0));
    const trials = repeat(TRIALS, () => ({ a: runs(100), b: runs(100 + gap) }));
    const shares = Object.values(rules).map((isFaster) =>
      shareOf(trials, ({ a, b }) => isFaster(handicapped(a, threshold), b)),
    );
    const ends = shares.map((x, y) => ({ x, y, text: formatPercent(x) }));
    const strip = (values: number[] = [], row: number) =>
      values.map((x) => ({ x, y: row + random.uniform(-0.25, 0.25) }));
    const isReal = gap > threshold;
    const tally = ends.map(({ y, text }) => `${names[y]} ${text}`).join(", ");
    return {
      charts: [
        plot({
          title: "The runs of the first trial",
          x: { title: "Time, ms" },
          y: { names: ["A", "B"] },
          height: 120,
          marks: [
            dots(strip(trials[0]?.a, 0), { opacity: 0.7 }),
            dots(strip(trials[0]?.b, 1), { opacity: 0.7, colour: colours.orange }),
          ],
        }),
        plot({
          title: `Of ${TRIALS} trials, those in which each rule says that A is faster`,
          x: { domain: [0, 1.2], ticks: [0, 0.5, 1], format: formatPercent },
          y: { names },
          height: 160,
          marks: [
            boxes(
              ends.map(({ x, y }) => bar(0, x, y)),
              { colour: isReal ? colours.green : colours.danger },
            ),
            labels(ends, { align: "left", dx: 5 }),
          ],
        }),
      ],
      readouts: [],
      sentence: isReal
        ? `A really is faster, so whatever a bar lacks is a miss. ${tally}.`
        : `There is no gap worth reporting, so any bar is a false alarm. ${tally}.`,
    };
  },
});
