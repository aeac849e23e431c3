import { max, mean, median, quantile, sampleStandardDeviation } from "simple-statistics";
import { counted } from "../../core/format";
import { fences } from "../../core/statistics/quartiles";
import { boxes, colours, dots, numbered, plot, repeat, scene, slider } from "../kit";
import { domainAround } from "../kit/distribution";
import { milliseconds, timingsOf } from "../kit/timings";

const RUNS = 300;

const summaries: Record<string, (values: number[]) => number> = {
  Median: median,
  Mean: mean,
  "Standard deviation": sampleStandardDeviation,
  p99: (values) => quantile(values, 0.99),
  Maximum: max,
};

export const tukeyFences = scene({
  title: "Inside and outside the fences",
  seed: 1,
  takesSample: true,
  simulationControls: ["stalls"],
  controls: {
    factor: slider("Fences, in interquartile ranges", 1.5, { stops: [0.5, 1, 1.5, 2, 3, 5, 10, 20] }),
    stalls: slider("Runs that stall", 4, { min: 0, max: 40, unit: "%" }),
  },
  show({ factor, stalls }, { random, sample }) {
    const simulate = (): number => {
      const stall = 40 + random.exponential(120);
      return random.logNormal(100, 0.08) + (random.chance(stalls / 100) ? stall : 0);
    };
    const { values, title, format } = sample ? timingsOf(sample) : milliseconds(repeat(RUNS, simulate));
    const { lower, upper } = fences(values, factor);
    const runs = numbered(values);
    const inside = runs.filter(({ y }) => y >= lower && y <= upper);
    const outside = runs.filter(({ y }) => y < lower || y > upper);
    const kept = inside.map(({ y }) => y);
    const tail = (sampled: number[]): string => format(quantile(sampled, 0.99));
    return {
      charts: [
        plot({
          title,
          x: { title: "Run", domain: [0, values.length + 1] },
          y: { domain: domainAround(values) },
          marks: [
            boxes([{ x: -Infinity, x2: Infinity, y: lower, y2: upper }], { opacity: 0.15 }),
            dots(inside, { name: "between the fences", size: 4 }),
            dots(outside, { name: "outlier", colour: colours.orange }),
          ],
        }),
      ],
      table: {
        head: ["Summary", "All runs", "Without outliers"],
        rows: Object.entries(summaries).map(([name, of]) => [name, format(of(values)), format(of(kept))]),
      },
      readouts: [
        { label: "Lower fence", value: format(lower) },
        { label: "Upper fence", value: format(upper) },
      ],
      sentence:
        outside.length === 0
          ? "Nothing lies beyond the fences, so nothing changes."
          : `Dropping ${counted(outside.length, "run")} of ${values.length} takes p99 from ${tail(values)} to ${tail(kept)}.`,
    };
  },
});
