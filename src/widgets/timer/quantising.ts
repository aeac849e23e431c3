import { range } from "d3-array";
import { counted } from "../../core/format";
import { bar, boxes, colours, plot, scene, segments, slider } from "../kit";
import { ticksBetween } from "./model";

const END = 40;

export const quantising = scene({
  title: "An interval on a grid of ticks",
  controls: {
    from: slider("One end", 8, { min: 0, max: END, unit: "ms" }),
    to: slider("The other end", 12, { min: 0, max: END, unit: "ms" }),
    tick: slider("One tick", 10, { stops: [1, 2, 4, 5, 10, 20], unit: "ms" }),
  },
  show({ from, to, tick }) {
    const [start, end] = [Math.min(from, to), Math.max(from, to)];
    const count = ticksBetween(start, end, tick);
    const [truth, reading] = [end - start, count * tick];
    const lastTickBefore = start - (start % tick);
    const grid = range(0, END + 1, tick).map((x) => ({ x, y: -Infinity, y2: Infinity }));
    return {
      charts: [
        plot({
          title: "What happened, and what the timer saw",
          x: { title: "Time, ms", domain: [0, END] },
          y: { names: ["True", "Timer"] },
          height: 140,
          marks: [
            boxes([bar(start, end, 0, 0.25)]),
            boxes([bar(lastTickBefore, lastTickBefore + reading, 1, 0.25)], { colour: colours.orange }),
            segments(grid, { name: "tick", colour: colours.ink, size: 1 }),
          ],
        }),
      ],
      readouts: [
        { label: "True", value: `${truth} ms` },
        { label: "Measured", value: `${reading} ms` },
        { label: "Error", value: `${reading - truth} ms` },
      ],
      sentence: `The interval holds ${counted(count, "tick")}, so ${truth} ms is read as ${reading} ms.`,
    };
  },
});
