import { extent, mean, median } from "simple-statistics";
import { counted } from "../../core/format";
import { withoutOutliers } from "../../core/statistics/quartiles";
import { area, choice, colours, dots, line, numbered, plot, repeat, scene, segments, slider } from "../kit";
import { binsOf, boxPlot, densityOf, distinguishable, domainAround, histogram } from "../kit/distribution";
import { milliseconds, timingsOf, timingSources } from "../kit/timings";

const MOST_DOTS = 300;

export const gallery = scene({
  title: "One sample, four pictures",
  seed: 1,
  takesSample: true,
  simulationControls: ["source", "size"],
  controls: {
    source: choice("Shape", "Two modes", timingSources),
    size: slider("Runs", 100, { stops: [5, 15, 30, 100, 1000, 10_000] }),
  },
  show({ source, size }, { random, sample }) {
    const { values, title, format } = sample
      ? timingsOf(sample)
      : milliseconds(repeat(size, () => timingSources[source](random)));
    const domain = domainAround(values);
    const inOrder = numbered(values);
    const binCount = Math.min(60, Math.ceil(2 * Math.sqrt(values.length)));
    const curve = densityOf(values, domain);
    const peak = Math.max(...curve.map(({ y }) => y));
    const rug = distinguishable(values, domain).map((x) => ({ x, y: -0.05 * peak, y2: -0.25 * peak }));
    const outliers = values.length - withoutOutliers(values).length;
    return {
      charts: [
        plot({
          title: "Timeline: each run, in order",
          x: { domain: [0, values.length + 1] },
          y: { domain },
          height: 115,
          marks: [values.length > MOST_DOTS ? line(inOrder, { size: 0.5 }) : dots(inOrder, { size: 5 })],
        }),
        plot({
          title: "Histogram: runs in each bin",
          x: { domain },
          y: { zero: true },
          height: 105,
          marks: [histogram(binsOf(values, (domain[1] - domain[0]) / binCount, domain[0]))],
        }),
        plot({
          title: "Frequency trail: a density curve over a rug",
          x: { domain },
          y: { domain: [-0.3 * peak, peak], ticks: [] },
          height: 105,
          marks: [
            area(curve.map((point) => ({ ...point, y2: 0 }))),
            line(curve),
            segments(rug, { colour: colours.softInk, size: 1 }),
          ],
          isAligned: true,
        }),
        plot({
          title: "Box plot",
          x: { domain, title },
          y: { domain: [-1, 1], ticks: [] },
          height: 85,
          marks: boxPlot(values, 0, 0.7),
          isAligned: true,
        }),
      ],
      readouts: [
        { label: "Mean", value: format(mean(values)) },
        { label: "Median", value: format(median(values)) },
        { label: "Range", value: extent(values).map(format).join(" to ") },
      ],
      sentence:
        values.length < 15
          ? `The curve looks as sure of itself as ever, but the rug shows that it rests on only ${values.length} runs.`
          : `All four pictures show the same ${counted(values.length, "run")}. The box plot marks ${counted(outliers, "outlier")}, and cannot show how many peaks there are.`,
    };
  },
});
