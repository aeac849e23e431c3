/** One made-up call trace, as it ran and as a sampler and a tracer report it. */
import { maxIndex, sum } from "d3-array";
import { formatPercent } from "../../core/format";
import { bar, boxes, colours, dots, labels, plot, scene, slider, toggle } from "../kit";
import type { Chart, Readout, Widget } from "../kit";
import { duration, methods, REQUESTS, samplesIn, sharesOf, traceOf, tracedDuration } from "./trace";
import type { Stretch } from "./trace";

const SHOWN_MILLISECONDS = 40;
const USUAL_SPREAD = 0.25;
const names = methods.map(({ name }) => name);

interface Report {
  name: string;
  colour: string;
  shares: number[];
}

function timeline(trace: Stretch[], samplesOf: (stretch: Stretch) => number[]): Chart {
  const shown = trace.filter(({ start }) => start < SHOWN_MILLISECONDS);
  const rowOf = ({ method }: Stretch): number => methods.indexOf(method);
  const running = shown.map((one) => bar(one.start, one.end, rowOf(one), 0.4));
  const samples = shown.flatMap((one) => samplesOf(one).map((x) => ({ x, y: rowOf(one) })));
  return plot({
    title: `The first ${SHOWN_MILLISECONDS} ms of ${REQUESTS} requests`,
    x: { title: "Time, ms", domain: [0, SHOWN_MILLISECONDS] },
    y: { names },
    height: 130,
    marks: [
      boxes(running, { name: "running", colour: colours.grey, opacity: 0.5 }),
      dots(
        samples.filter(({ x }) => x < SHOWN_MILLISECONDS),
        { name: "a sample", colour: colours.blue, size: 7 },
      ),
    ],
  });
}

function profile(reports: Report[]): Chart {
  const marks = reports.flatMap(({ name, colour, shares }, place) => {
    const ends = shares.map((x, row) => ({ x, y: row + (place - 1) * 0.28, text: formatPercent(x) }));
    const bars = ends.map(({ x, y }) => bar(0, x, y, 0.12));
    return [boxes(bars, { name, colour }), labels(ends, { align: "left", dx: 4 })];
  });
  return plot({
    title: "Share of the time",
    // The room past 100% is for a bar's label.
    x: { domain: [0, 1.15], ticks: [0, 0.25, 0.5, 0.75, 1], format: formatPercent },
    y: { names },
    height: 240,
    marks,
  });
}

const hottest = (shares: number[]): string => names[maxIndex(shares)] ?? "";

function blame(label: string, shares: number[], truth: number[]): Readout {
  return { label, value: hottest(shares), tone: hottest(shares) === hottest(truth) ? "good" : "bad" };
}

const twoProfilers = scene({
  title: "Two profilers watch one program",
  seed: 1,
  controls: {
    interval: slider("Time between samples", 2, { stops: [0.5, 1, 2, 3, 7.3, 10, 20, 50, 100], unit: "ms" }),
    probe: slider("Tracer's cost for each call", 100, { stops: [0, 10, 20, 50, 100, 200, 500], unit: "ns" }),
    strictBeat: toggle("Every request takes exactly 10 ms"),
  },
  show({ interval, probe, strictBeat }, { random }) {
    const offset = random.uniform(0, interval);
    const trace = traceOf(strictBeat ? 0 : USUAL_SPREAD, random);
    const samplesOf = (stretch: Stretch): number[] => samplesIn(stretch, interval, offset);
    const countOf = (stretch: Stretch): number => samplesOf(stretch).length;
    const withProbes = (stretch: Stretch): number => tracedDuration(stretch, probe);

    const truth = sharesOf(trace, duration);
    const sampled = sharesOf(trace, countOf);
    const traced = sharesOf(trace, withProbes);
    const slowdown = sum(trace, withProbes) / sum(trace, duration);
    return {
      charts: [
        timeline(trace, samplesOf),
        profile([
          { name: "truth", colour: colours.grey, shares: truth },
          { name: "sampler", colour: colours.blue, shares: sampled },
          { name: "tracer", colour: colours.orange, shares: traced },
        ]),
      ],
      table: {
        head: ["Method", "Samples", "Calls, as the tracer counts them"],
        rows: methods.map((method) => [
          method.name,
          String(sum(trace, (one) => (one.method === method ? countOf(one) : 0))),
          (method.calls * REQUESTS).toLocaleString("en-GB"),
        ]),
      },
      readouts: [
        blame("The sampler blames", sampled, truth),
        blame("The tracer blames", traced, truth),
        { label: "Run time when traced", value: `${slowdown.toFixed(2)}×` },
      ],
      sentence:
        `${hottest(truth)} takes the most time. From ${sum(trace, countOf)} samples the sampler picks ` +
        `${hottest(sampled)}, and the tracer picks ${hottest(traced)}.`,
    };
  },
});

export default { "two-profilers": twoProfilers } satisfies Widget;
