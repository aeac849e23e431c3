import { mean } from "simple-statistics";
import { bar, boxes, choice, colours, dots, plot, repeat, scene, type Mark, type Random } from "../kit";
import { boxPlot } from "../kit/distribution";

const RUNS = 24;

/** Each draws a time after the change. Before it, every benchmark took about 100 ms. */
const benchmarks: Record<string, (random: Random, run: number) => number> = {
  Parse: (random, run) => random.normal(run % 3 === 0 ? 122 : 80, 2.5),
  Load: (random) => random.normal(112, 3),
  Save: (random) => random.normal(108, 3),
  Search: (random) => random.normal(100, 3),
  Sort: (random) => random.normal(118, 3),
  Print: (random) => random.normal(105, 3),
};

const plots = {
  "Means, on a cut axis": (values, y, colour) => [boxes([bar(0, mean(values), y, 0.15)], { colour })],
  "Box plots": (values, y, colour) => boxPlot(values, y, 0.15, colour),
  "Every run": (values, y, colour) => [
    dots(
      values.map((x, run) => ({ x, y: y + ((run % 5) - 2) * 0.05 })),
      { colour, size: 5, opacity: 0.7 },
    ),
  ],
} satisfies Record<string, (values: number[], y: number, colour: string) => Mark[]>;

export const spotlight = scene({
  title: "A slide for the release party",
  seed: 1,
  controls: {
    shown: choice("Benchmarks", "The best", ["The best", "All six"]),
    kind: choice("Plot", "Means, on a cut axis", plots),
  },
  show({ shown, kind }, { random }) {
    const all = Object.entries(benchmarks).map(([name, draw]) => {
      const before = repeat(RUNS, () => random.normal(100, 3));
      const after = repeat(RUNS, (run) => draw(random, run));
      return { name, before, after, ratio: mean(after) / mean(before) };
    });
    const rows = shown === "All six" ? all : all.slice(0, 1);
    const means = rows.flatMap(({ before, after }) => [mean(before), mean(after)]);
    const cut: [number, number] = [Math.floor(Math.min(...means)) - 1, Math.ceil(Math.max(...means))];
    const slower = rows.filter(({ ratio }) => ratio > 1.025).length;
    return {
      charts: [
        plot({
          title: "Time, ms",
          x: { domain: kind === "Means, on a cut axis" ? cut : [0, 140] },
          y: { names: rows.map(({ name }) => name) },
          height: 100 + 32 * rows.length,
          marks: [
            boxes([], { name: "before", colour: colours.grey }),
            boxes([], { name: "after" }),
            ...rows.flatMap(({ before, after }, row) => [
              ...plots[kind](before, row - 0.19, colours.grey),
              ...plots[kind](after, row + 0.19, colours.blue),
            ]),
          ],
        }),
      ],
      readouts: rows.map(({ name, ratio }) => ({ label: name, value: `${ratio.toFixed(2)}×` })),
      sentence:
        rows.length > 1
          ? `One benchmark improved on average, and ${slower} of the other five got slower.`
          : kind === "Every run"
            ? "Two runs in three got faster. The third is far slower than any run used to be."
            : "On average, parsing takes less time than it did.",
    };
  },
});
