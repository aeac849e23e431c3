import { choice, colours, line, plot, scene } from "../kit";

/** In milliseconds: the job, the stretch during which the event lasts, and how far a core's counter may lag. */
const [JOB, FROM, TO, LAG] = [100, 30, 70, 150];

/** How fast each kind of counter runs during an event, as a share of its usual rate. */
const rates = {
  variant: { "halves its speed": 0.5, "sleeps deeply": 0, "is swapped": 1 },
  constant: { "halves its speed": 1, "sleeps deeply": 0, "is swapped": 1 },
  invariant: { "halves its speed": 1, "sleeps deeply": 1, "is swapped": 1 },
};

export const tsc = scene({
  title: "Three generations of one counter",
  controls: {
    kind: choice("Counter", "variant", rates),
    event: choice("Meanwhile the core", "halves its speed", rates.variant),
    cores: choice("The cores' counters", "disagree", ["disagree", "agree"]),
  },
  show({ kind, event, cores }) {
    const jump = event === "is swapped" && cores === "disagree" ? -LAG : 0;
    const afterEvent = FROM + jump + (TO - FROM) * rates[kind][event];
    const reading = afterEvent + JOB - TO;
    const counted = [
      { x: 0, y: 0 },
      { x: FROM, y: FROM },
      { x: FROM, y: FROM + jump },
      { x: TO, y: afterEvent },
      { x: JOB, y: reading },
    ];
    const truth = [0, JOB].map((x) => ({ x, y: x }));
    const fault = jump
      ? "The thread finished on a core whose counter was behind."
      : "The counter fell behind with its core.";
    return {
      charts: [
        plot({
          title: "Elapsed time by the counter, ms",
          x: { title: "True time, ms" },
          marks: [
            line(counted, { name: "the counter", size: 3 }),
            line(truth, { name: "the truth", colour: colours.ink, dashed: true, size: 1 }),
          ],
        }),
      ],
      readouts: [
        { label: "True", value: `${JOB} ms` },
        { label: "Measured", value: `${reading} ms`, tone: reading === JOB ? "good" : "bad" },
      ],
      sentence: reading === JOB ? "The counter kept time throughout." : fault,
    };
  },
});
