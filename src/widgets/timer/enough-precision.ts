import { choice, colours, dots, plot, repeat, scene, segments, slider } from "../kit";
import { ticksBetween, worstError } from "./model";
import { formatTime, nanosecondsOf } from "./units";

const TRIALS = 12;

export const enoughPrecision = scene({
  title: "Is this timer good enough?",
  seed: 1,
  controls: {
    operation: choice("The operation takes", "10 s", ["10 s", "100 ms", "100 µs", "100 ns"]),
    slowdown: slider("It gets slower by", 100, { stops: [1, 5, 10, 25, 50, 100], unit: "%" }),
    resolution: choice("The timer's tick", "1 s", ["1 s", "15.625 ms", "1 µs", "100 ns"]),
    repeats: slider("Timed together", 1, { stops: [1, 10, 100, 1e3, 1e4, 1e6, 1e8] }),
  },
  show({ operation, slowdown, resolution, repeats }, { random }) {
    const [before, tick] = [nanosecondsOf(operation), nanosecondsOf(resolution)];
    const effect = (before * slowdown) / 100;
    const error = worstError(tick, repeats);
    // Either reading may be out by that much, towards the other.
    const isEnough = effect > 2 * error;

    const durations = [before, before + effect];
    const readings = durations.flatMap((duration, row) =>
      repeat(TRIALS, (trial) => {
        const start = random.uniform(0, tick);
        const x = (tick * ticksBetween(start, start + duration * repeats, tick)) / repeats;
        return { x, y: row + 0.6 * (trial / (TRIALS - 1) - 0.5) };
      }),
    );
    const truths = durations.map((x, row) => ({ x, y: row - 0.42, y2: row + 0.42 }));
    const bands = durations.map((x, y) => ({ x: x - error, x2: x + error, y }));
    return {
      charts: [
        plot({
          title: "Time for one operation",
          x: { domain: [0, 2.5 * before], format: formatTime },
          y: { names: ["Before", "After"] },
          height: 170,
          marks: [
            segments(bands, { name: "give or take a tick", colour: colours.orange, size: 4 }),
            segments(truths, { name: "the truth", colour: colours.ink }),
            dots(readings, { name: "a reading" }),
          ],
        }),
      ],
      readouts: [
        { label: "The change", value: formatTime(effect) },
        { label: "Worst error", value: formatTime(error), tone: isEnough ? "good" : "bad" },
        { label: "One reading takes", value: formatTime(before * repeats) },
      ],
      sentence: isEnough
        ? "The change is more than twice the timer's error, so the timer cannot hide it."
        : "The timer's error could hide this change. Use a finer timer, or time more operations together.",
    };
  },
});
