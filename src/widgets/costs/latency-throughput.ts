import { formatNumber } from "../../core/format";
import { choice, colours, dots, line, plot, repeat, scene, segments, slider } from "../kit";

/** Before the change, every model handles this many requests in this many seconds. */
const [REQUESTS, SECONDS] = [1024, 20];

/** Each model's share of that time for `n` requests, and the inverse. */
const models = {
  "log n": { time: (n: number) => Math.log2(n) / 10, requests: (share: number) => 2 ** (10 * share) },
  n: { time: (n: number) => n / REQUESTS, requests: (share: number) => REQUESTS * share },
  "n²": { time: (n: number) => (n / REQUESTS) ** 2, requests: (share: number) => REQUESTS * share ** 0.5 },
};

export const requestsInTime = (model: keyof typeof models, slowdown: number): number =>
  models[model].requests(1 / slowdown);

export const latencyThroughput = scene({
  title: "One change, two sizes",
  controls: {
    model: choice("Time for n requests grows as", "log n", models),
    slowdown: slider("The change multiplies time by", 2, { min: 1, max: 3, step: 0.25, unit: "×" }),
  },
  show({ model, slowdown }) {
    const handled = requestsInTime(model, slowdown);
    const curve = (factor: number) =>
      repeat(81, (step) => 2 ** (step / 8)).map((x) => ({ x, y: factor * SECONDS * models[model].time(x) }));
    const start = { x: REQUESTS, y: SECONDS };
    const later = { x: REQUESTS, y: SECONDS * slowdown };
    const fewer = { x: handled, y: SECONDS };
    const [longer, less] = [formatNumber(slowdown), formatNumber(REQUESTS / handled)];
    return {
      charts: [
        plot({
          title: "Time, seconds",
          x: { title: "Requests", domain: [0, 1100] },
          y: { domain: [0, 60] },
          marks: [
            line(curve(1), { name: "before", colour: colours.grey }),
            line(curve(slowdown), { name: "after" }),
            segments([{ ...start, y2: later.y }], { name: "same work", colour: colours.orange }),
            segments([{ ...start, x2: fewer.x }], { name: "same time", colour: colours.green }),
            dots([start, later, fewer], { colour: colours.ink }),
          ],
        }),
      ],
      readouts: [
        { label: "Latency of 1,024 requests", value: `${SECONDS} → ${later.y} s` },
        { label: `Requests done in ${SECONDS} s`, value: `1,024 → ${formatNumber(Math.round(handled))}` },
      ],
      sentence: `A latency test finds a factor of ${longer}. A throughput test finds a factor of ${less}.`,
    };
  },
});
