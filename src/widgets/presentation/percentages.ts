import { formatPercent } from "../../core/format";
import { bar, boxes, labels, plot, scene, slider } from "../kit";

const time = (label: string, value: number) =>
  slider(label, value, { stops: [1, 2, 5, 10, 20, 40, 50, 100, 150, 200, 250, 300], unit: "ms" });

const signed = (change: number): string => `${change < 0 ? "−" : "+"}${formatPercent(Math.abs(change))}`;

export const percentages = scene({
  title: "How much faster?",
  controls: { first: time("Version 1", 250), second: time("Version 2", 100), third: time("Version 3", 40) },
  show({ first, second, third }) {
    const times = [first, second, third];
    const row = (label: string, before: number, after: number): string[] => [
      label,
      signed(after / before - 1),
      signed(before / after - 1),
      `${Number((before / after).toPrecision(3))}×`,
    ];
    const added = second / first - 1 + (third / second - 1);
    return {
      charts: [
        plot({
          title: "Time for one request, ms",
          x: { domain: [0, 340] },
          y: { names: times.map((_, index) => `Version ${index + 1}`) },
          height: 125,
          marks: [
            boxes(times.map((x, y) => bar(0, x, y))),
            labels(
              times.map((x, y) => ({ x, y, text: String(x) })),
              { align: "left", dx: 5 },
            ),
          ],
        }),
      ],
      table: {
        head: ["Versions", "Time", "Requests a second", "Speed-up"],
        rows: [row("1 to 2", first, second), row("2 to 3", second, third), row("1 to 3", first, third)],
      },
      readouts: [],
      sentence: `Add the two changes in time, and you get ${signed(added)}. From first to last, the time really changed by ${signed(third / first - 1)}.`,
    };
  },
});
