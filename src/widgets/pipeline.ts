/** Why an instruction has two costs: a pipeline fed with one or more chains of dependent instructions. */
import { formatNumber } from "../core/format";
import { boxes, choice, colours, dots, horizontalRule, line, plot, repeat, scene, slider } from "./kit";
import type { Widget } from "./kit";

/** In cycles: until the result is ready, and until the next independent instruction may start. */
export interface Timing {
  latency: number;
  reciprocalThroughput: number;
}

/** Intel Skylake, from Agner Fog's instruction tables as quoted in Pro .NET Benchmarking, chapter 7. */
const timings = {
  MOV: { latency: 1, reciprocalThroughput: 0.25 },
  MOVQ: { latency: 1, reciprocalThroughput: 1 / 3 },
  POP: { latency: 2, reciprocalThroughput: 0.5 },
  PUSH: { latency: 3, reciprocalThroughput: 1 },
  VMASKMOVPS: { latency: 13, reciprocalThroughput: 1 },
  DPPS: { latency: 13, reciprocalThroughput: 1.5 },
  "DIV, 8 bits": { latency: 23, reciprocalThroughput: 6 },
  FBLD: { latency: 46, reciprocalThroughput: 22 },
  FRSTOR: { latency: 175, reciprocalThroughput: 175 },
} satisfies Record<string, Timing>;

const [SHOWN, MOST_CHAINS] = [16, 16];

/** When each instruction starts, if they are dealt to the chains in turn. */
export function startTimes(
  { latency, reciprocalThroughput }: Timing,
  chains: number,
  count: number,
): number[] {
  const starts: number[] = [];
  for (let index = 0; index < count; index++) {
    const unitFree = (starts[index - 1] ?? -Infinity) + reciprocalThroughput;
    const inputReady = (starts[index - chains] ?? -Infinity) + latency;
    starts.push(Math.max(0, unitFree, inputReady));
  }
  return starts;
}

export const cyclesEach = ({ latency, reciprocalThroughput }: Timing, chains: number): number =>
  Math.max(latency / chains, reciprocalThroughput);

const chainsScene = scene({
  title: "One instruction, two costs",
  controls: {
    instruction: choice("Instruction", "DIV, 8 bits", timings),
    chains: slider("Independent chains", 2, { min: 1, max: MOST_CHAINS }),
  },
  show({ instruction, chains }) {
    const timing = timings[instruction];
    const { latency, reciprocalThroughput } = timing;
    const bars = startTimes(timing, chains, SHOWN).map((x, y) => ({ x, x2: x + latency, y, y2: y + 0.8 }));
    const inFirstChain = ({ y }: { y: number }): boolean => y % chains === 0;
    const curve = repeat(MOST_CHAINS, (index) => ({ x: index + 1, y: cyclesEach(timing, index + 1) }));
    const cost = cyclesEach(timing, chains);
    return {
      charts: [
        plot({
          title: `The first ${SHOWN} instructions, from start to result`,
          x: { title: "Cycles", domain: [0, SHOWN * latency] },
          y: { domain: [SHOWN, 0], ticks: [] },
          marks: [
            boxes(bars.filter(inFirstChain), { name: "the first chain", colour: colours.orange }),
            boxes(
              bars.filter((bar) => !inFirstChain(bar)),
              { name: "other chains" },
            ),
          ],
        }),
        plot({
          title: "Cycles per instruction, in the long run",
          x: { title: "Independent chains", domain: [1, MOST_CHAINS] },
          y: { zero: true },
          height: 160,
          marks: [
            horizontalRule(reciprocalThroughput, { name: "reciprocal throughput", dashed: true }),
            line(curve),
            dots([{ x: chains, y: cost }], { colour: colours.orange, size: 11 }),
          ],
        }),
      ],
      readouts: [
        { label: "Latency", value: formatNumber(latency) },
        { label: "Reciprocal throughput", value: formatNumber(reciprocalThroughput) },
        { label: "Cycles per instruction", value: formatNumber(cost) },
      ],
      sentence:
        cost > reciprocalThroughput
          ? "The processor spends time waiting for results. Another chain would fill some of it."
          : "Instructions start as fast as the processor can take them. Another chain would gain nothing.",
    };
  },
});

export default { chains: chainsScene } satisfies Widget;
