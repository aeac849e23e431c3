import { extent, mean } from "d3-array";
import { colours, dots, horizontalRule, numbered, plot, repeat, scene, slider } from "../kit";
import { ticksBetween } from "./model";

const SECOND = 1000;

export const precision = scene({
  title: "Exactly one second, measured many times",
  seed: 3,
  controls: {
    bias: slider("Bias", 200, { min: -200, max: 200, step: 10, unit: "ms" }),
    jitter: slider("Jitter", 10, { min: 0, max: 100, step: 5, unit: "ms" }),
    tick: slider("One tick", 10, { stops: [1, 10, 50, 100, 300], unit: "ms" }),
    count: slider("Measurements", 20, { stops: [5, 20, 100, 300] }),
  },
  show({ bias, jitter, tick, count }, { random }) {
    const readings = repeat(count, () => {
      const start = random.uniform(0, tick);
      return tick * ticksBetween(start, start + random.normal(SECOND + bias, jitter), tick);
    });
    const [least = 0, most = 0] = extent(readings);
    const average = mean(readings) ?? 0;
    const offBy = Math.round(Math.abs(average - SECOND));
    return {
      charts: [
        plot({
          title: "Reading, ms",
          x: { title: "Measurement", domain: [0, count + 1] },
          y: { domain: [500, 1500], format: String },
          marks: [
            horizontalRule(SECOND, { name: "the truth" }),
            horizontalRule(average, { name: "the mean", colour: colours.orange, dashed: true }),
            dots(numbered(readings)),
          ],
        }),
      ],
      readouts: [
        { label: "Resolution: one tick", value: `${tick} ms` },
        { label: "Precision: the range", value: `${most - least} ms` },
        { label: "Accuracy: the mean is out by", value: `${offBy} ms` },
      ],
      sentence: `The readings agree to within ${most - least} ms, and their mean is ${offBy} ms from the truth.`,
    };
  },
});
