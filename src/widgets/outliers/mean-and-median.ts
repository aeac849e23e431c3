import { mean, median } from "simple-statistics";
import { formatValue } from "../../core/format";
import { choice, colours, dots, plot, scene, slider, verticalRule } from "../kit";

const otherRuns = { "Close together": [150, 125, 110, 115], "In two groups": [95, 101, 304, 97, 295] };

export const meanAndMedian = scene({
  title: "One slow run",
  credit: "The runs are from Andrey Akinshin, Pro .NET Benchmarking, chapter 4. You set the last one.",
  controls: {
    last: slider("The last run", 5000, {
      stops: [120, 160, 200, 314, 500, 1000, 2000, 3000, 5000],
      unit: "ms",
    }),
    others: choice("The other runs", "Close together", otherRuns),
  },
  show({ last, others }) {
    const values = [...otherRuns[others], last];
    const [average, middle] = [mean(values), median(values)];
    const faster = values.filter((value) => value < average).length;
    return {
      charts: [
        plot({
          title: "Each run",
          x: { zero: true, title: "Time, ms" },
          y: { names: values.map((_, index) => `Run ${index + 1}`) },
          height: 190,
          marks: [
            verticalRule(average, { name: "mean", colour: colours.orange, size: 2 }),
            verticalRule(middle, { name: "median", colour: colours.green, size: 2, dashed: true }),
            dots(
              values.map((x, y) => ({ x, y, tooltip: formatValue(x, "ms") })),
              { size: 10 },
            ),
          ],
        }),
      ],
      readouts: [
        { label: "Mean", value: formatValue(average, "ms") },
        { label: "Median", value: formatValue(middle, "ms") },
      ],
      sentence: `Of ${values.length} runs, ${faster} ${faster === 1 ? "is" : "are"} faster than the mean, which is ${(average / middle).toFixed(1)} times the median.`,
    };
  },
});
