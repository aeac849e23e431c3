/** How often a rare delay reaches someone who makes many requests. */
import { formatPercent } from "../core/format";
import { boxes, choice, colours, dots, line, plot, repeat, scene, slider } from "./kit";
import type { Widget } from "./kit";

/** The share of requests that are slower than each percentile. */
const slowShares = { p90: 0.1, p95: 0.05, p99: 0.01, "p99.9": 0.001 };
const [COLUMNS, VISITS] = [25, 100];

export const chanceOfAnySlow = (slowShare: number, requests: number): number =>
  1 - (1 - slowShare) ** requests;

const pageLoad = scene({
  title: "Who meets the slowest requests?",
  seed: 1,
  controls: {
    requests: slider("Requests for one page", 300, {
      stops: [1, 2, 5, 10, 20, 50, 100, 200, 300, 500, 1000],
    }),
    percentile: choice("Slow means beyond", "p99", slowShares),
  },
  show({ requests, percentile }, { random }) {
    const share = slowShares[percentile];
    const chance = chanceOfAnySlow(share, requests);
    const curve = repeat(61, (step) => 10 ** (step / 20)).map((x) => ({ x, y: chanceOfAnySlow(share, x) }));
    const visits = repeat(VISITS, (index) => {
      const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)];
      const isSlow = repeat(requests, () => random.chance(share)).includes(true);
      return { x, y, x2: x + 0.85, y2: y + 0.85, isSlow };
    });
    const slow = visits.filter(({ isSlow }) => isSlow);
    const spared = visits.filter(({ isSlow }) => !isSlow);
    return {
      charts: [
        plot({
          title: "Chance that a page waits for a slow request",
          x: { title: "Requests for one page", log: true, domain: [1, 1000] },
          y: { domain: [0, 1], format: formatPercent },
          height: 190,
          marks: [line(curve), dots([{ x: requests, y: chance }], { colour: colours.orange, size: 11 })],
        }),
        plot({
          title: `${VISITS} visits`,
          x: { domain: [0, COLUMNS], ticks: [] },
          y: { domain: [0, VISITS / COLUMNS], ticks: [] },
          height: 90,
          marks: [
            boxes(slow, { name: "met a slow request", colour: colours.orange }),
            boxes(spared, { name: "did not", colour: colours.faint }),
          ],
        }),
      ],
      readouts: [
        { label: "Slow requests", value: `1 in ${1 / share}` },
        { label: "Slow pages, in the long run", value: `${(chance * 100).toFixed(1)}%` },
      ],
      sentence: `Of these ${VISITS} visits, ${slow.length} waited for a request that was slower than ${percentile}.`,
    };
  },
});

export default { "page-load": pageLoad } satisfies Widget;
