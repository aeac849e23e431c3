import { sum } from "d3-array";
import { choice, colours, line, plot, scene, type Point } from "../kit";
import { formatTime, nanosecondsOf } from "../timer/units";

const [SECOND, HOUR] = [1e9, 3600e9];

/** `steps` are spread evenly through the job. A change of zone leaves UTC alone. */
const events = {
  "time is corrected": { steps: [-4 * SECOND], movesUtc: true },
  "two services disagree": { steps: [3 * SECOND, -3 * SECOND, 3 * SECOND], movesUtc: true },
  "someone sets the clock": { steps: [-300 * SECOND], movesUtc: true },
  "summer time ends": { steps: [-HOUR], movesUtc: false },
  "the zone skips a day": { steps: [24 * HOUR], movesUtc: false },
};

function courseOf(duration: number, steps: number[]): Point[] {
  const jumps = steps.flatMap((step, index) => {
    const x = (duration * (index + 1)) / (steps.length + 1);
    const y = x + sum(steps.slice(0, index));
    return [y, y + step].map((y) => ({ x, y }));
  });
  return [{ x: 0, y: 0 }, ...jumps, { x: duration, y: duration + sum(steps) }];
}

export const jumps = scene({
  title: "One job, three clocks",
  controls: {
    event: choice("Meanwhile", "time is corrected", events),
    job: choice("The job takes", "10 s", ["1 s", "10 s", "10 min", "2 h"]),
  },
  show({ event, job }) {
    const duration = nanosecondsOf(job);
    const { steps, movesUtc } = events[event];
    // The widths differ so that lines which coincide can all be seen.
    const clocks = [
      { name: "DateTime.Now", steps, colour: colours.orange, size: 7 },
      { name: "DateTime.UtcNow", steps: movesUtc ? steps : [], colour: colours.blue, size: 3.5 },
      { name: "Stopwatch", steps: [], colour: colours.ink, size: 1.5 },
    ];
    const unit =
      Math.max(duration, Math.abs(sum(steps))) < HOUR
        ? { name: "seconds", size: SECOND }
        : { name: "hours", size: HOUR };
    const scaled = ({ x, y }: Point): Point => ({ x: x / unit.size, y: y / unit.size });
    return {
      charts: [
        plot({
          title: `Elapsed time by each clock, ${unit.name}`,
          x: { title: `True time, ${unit.name}` },
          marks: clocks.map(({ steps, ...style }) => line(courseOf(duration, steps).map(scaled), style)),
        }),
      ],
      readouts: clocks.map(({ name, steps }) => ({
        label: name,
        value: formatTime(duration + sum(steps)),
        tone: steps.length ? "bad" : "good",
      })),
      sentence: movesUtc
        ? "The system's clock itself was moved, so UTC is no protection. Only Stopwatch is right."
        : "Only the zone's offset changed. Local time is wrong, while UTC and Stopwatch are right.",
    };
  },
});
