import { mean, sampleStandardDeviation } from "simple-statistics";
import { counted } from "../../core/format";
import { skewness } from "../../core/statistics/moments";
import { choice, colours, line, plot, repeat, scene, slider, type Chart } from "../kit";
import { binsOf, domainAround, histogram } from "../kit/distribution";
import { milliseconds, timingsOf, timingSources } from "../kit/timings";
import { oneDecimal } from "../kit/words";

const [SINGLE_RUNS, BINS] = [2000, 36];

export const centralLimit = scene({
  title: "Runs, and means of runs",
  seed: 1,
  takesSample: true,
  simulationControls: ["source"],
  controls: {
    source: choice("Shape of the runs", "Two modes", timingSources),
    size: slider("Runs in each mean", 30, { stops: [1, 2, 3, 5, 10, 30, 100, 300] }),
    count: slider("Means", 1000, { stops: [10, 30, 100, 300, 1000] }),
  },
  show({ source, size, count }, { random, sample }) {
    const simulate = (): number => timingSources[source](random);
    const { values, title, format } = sample
      ? timingsOf(sample)
      : milliseconds(repeat(SINGLE_RUNS, simulate));
    if (new Set(values).size === 1) return { problem: "These numbers are all equal, so they have no shape." };
    const means = repeat(count, () =>
      mean(repeat(size, () => values[random.integer(0, values.length)] ?? 0)),
    );
    const [wide, narrow] = [sampleStandardDeviation(values), sampleStandardDeviation(means)];
    const lean = (of: number[]): string => (new Set(of).size > 1 ? oneDecimal(skewness(of)) : "none");
    return {
      charts: [
        againstNormal("Single runs", values, title),
        againstNormal(`Means of ${size}, drawn from those`, means, title),
      ],
      readouts: [
        { label: "Deviation of runs", value: format(wide) },
        { label: `Divided by √${size}`, value: format(wide / Math.sqrt(size)) },
        { label: "Deviation of means", value: format(narrow) },
      ],
      sentence: `The runs have a skewness of ${lean(values)}, and means of ${counted(size, "run")} have ${lean(means)}. The two charts have different scales.`,
    };
  },
});

/** A histogram under the normal curve that has its mean and deviation. */
function againstNormal(title: string, values: number[], axisTitle: string): Chart {
  const [low, high] = domainAround(values);
  const width = (high - low) / BINS;
  const [centre, deviation] = [mean(values), sampleStandardDeviation(values) || width];
  const peak = (values.length * width) / (deviation * Math.sqrt(2 * Math.PI));
  const curve = repeat(2 * BINS + 1, (step) => low + (step * width) / 2).map((x) => ({
    x,
    y: peak * Math.exp(-0.5 * ((x - centre) / deviation) ** 2),
  }));
  return plot({
    title,
    x: { domain: [low, high], title: axisTitle },
    y: { zero: true },
    height: 155,
    marks: [histogram(binsOf(values, width, low)), line(curve, { name: "normal", colour: colours.orange })],
  });
}
