import { pairs, range } from "d3-array";
import { mean } from "simple-statistics";
import { choice, colours, dots, numbered, plot, repeat, scene, segments, slider } from "../kit";
import { changePoints } from "./change-points";

const [DAYS, CHANGE_DAY, TOLERANCE] = [90, 45, 1.15];

/** The true time on a day, as a multiple of the first day's. */
const shapes = {
  Cliff: (day: number, factor: number) => (day < CHANGE_DAY ? 1 : factor),
  Incline: (day: number, factor: number) => factor ** (day / (DAYS - 1)),
  Drop: (day: number, factor: number) => (day < CHANGE_DAY ? 1 : 1 / factor),
  "No change": () => 1,
};

const daysAbove = (times: number[], reference: (day: number) => number): number[] =>
  range(1, times.length).filter((day) => (times[day] ?? 0) > TOLERANCE * reference(day));

/** Each gives the days on which it raises an alarm. */
const detectors = {
  "15% over yesterday": (times: number[]) => daysAbove(times, (day) => times[day - 1] ?? Infinity),
  "15% over week one": (times: number[]) => daysAbove(times, () => mean(times.slice(0, 7))),
  "Change points": (times: number[]) => changePoints(times.map(Math.log)),
};

export const cliffIncline = scene({
  title: "Ninety days of one test",
  seed: 1,
  controls: {
    shape: choice("What happens", "Cliff", shapes),
    detector: choice("Detector", "15% over yesterday", detectors),
    size: slider("Size of the change", 50, { stops: [2, 5, 10, 20, 50, 100], unit: "%" }),
    noise: slider("Noise", 2, { min: 1, max: 15, unit: "%" }),
  },
  show({ shape, detector, size, noise }, { random }) {
    const truth = repeat(DAYS, (day) => 100 * shapes[shape](day, 1 + size / 100));
    const times = truth.map((time) => random.logNormal(time, noise / 100));
    const alarms = detectors[detector](times);
    const points = numbered(times);
    const levels = pairs([0, ...alarms, DAYS], (from, to) => {
      const y = mean(times.slice(from, to));
      return { x: from + 1, x2: to, y };
    });
    const first = alarms[0];
    return {
      charts: [
        plot({
          title: "Time of the nightly run, ms",
          x: { title: "Day", domain: [0, DAYS] },
          y: { zero: true },
          marks: [
            dots(points, { size: 5 }),
            segments(detector === "Change points" ? levels : [], { colour: colours.ink }),
            dots(
              points.filter((_, day) => alarms.includes(day)),
              { name: "alarm", colour: colours.orange, size: 10 },
            ),
          ],
        }),
      ],
      readouts: [
        { label: "True time, first and last day", value: `100 → ${truth.at(-1)?.toFixed(0)} ms` },
        { label: "Alarms", value: String(alarms.length) },
      ],
      sentence:
        first === undefined
          ? "The detector says nothing in ninety days."
          : `The detector first points to day ${first + 1}.`,
    };
  },
});
