import { rollups } from "d3-array";
import { formatNumber, formatPercent } from "../../core/format";
import { boxes, choice, colours, dots, horizontalRule, plot, repeat, scene, slider } from "../kit";
import { LINE_BYTES, lineOf, readAll, setOf } from "./model";

const PASSES = ["Pass 1", "Pass 2", "Pass 3"];
const STRIDES = [8, 64, 512, 1024, 2048, 4032, 4092, 4096, 4100, 4160, 8192, 32768, 65536];

export const criticalStride = scene({
  title: "Where the lines land",
  controls: {
    kilobytes: slider("Cache", 32, { stops: [4, 8, 16, 32, 64, 256], unit: "KB" }),
    ways: slider("Ways", 8, { stops: [1, 2, 4, 8, 16] }),
    stride: slider("Stride", 4096, { stops: STRIDES, unit: "bytes" }),
    count: slider("Addresses", 32, { stops: [4, 8, 9, 16, 32, 64, 128, 256] }),
    order: choice("Order", "rising", ["rising", "shuffled"]),
  },
  show({ kilobytes, ways, stride, count, order }, { random }) {
    const geometry = { ways, sets: (kilobytes * 1024) / LINE_BYTES / ways };
    const addresses = repeat(count, (index) => index * stride);
    const walk = PASSES.flatMap(() => (order === "rising" ? addresses : random.shuffled(addresses)));
    const reads = readAll(walk, geometry);

    const lines = new Set(addresses.map(lineOf));
    const demand = rollups(
      lines,
      (rivals) => rivals.length,
      (line) => setOf(line, geometry),
    );
    const bars = demand.map(([set, y2]) => ({ x: set, x2: set + 0.9, y: 0, y2 }));
    const crowded = bars.filter(({ y2 }) => y2 > ways);
    const roomy = bars.filter(({ y2 }) => y2 <= ways);

    const steps = reads.map(({ hit }, index) => ({ x: index % count, y: Math.floor(index / count), hit }));
    const [hits, misses] = [steps.filter(({ hit }) => hit), steps.filter(({ hit }) => !hit)];
    const laterHits = hits.filter(({ y }) => y > 0).length / (reads.length - count);
    const outcome = crowded.length ? "Too many want the same set, and push one another out." : "All stay.";
    return {
      charts: [
        plot({
          title: "Lines that want each set",
          x: { title: "Set", domain: [0, geometry.sets] },
          y: { zero: true },
          height: 190,
          marks: [
            boxes(roomy),
            boxes(crowded, { colour: colours.orange }),
            horizontalRule(ways, { name: "room in one set", dashed: true }),
          ],
        }),
        plot({
          title: "Each read, in turn",
          x: { domain: [-0.5, count - 0.5], ticks: [] },
          y: { names: PASSES },
          height: 90,
          marks: [dots(hits, { name: "hit" }), dots(misses, { name: "miss", colour: colours.orange })],
        }),
      ],
      readouts: [
        { label: "Critical stride", value: `${formatNumber(geometry.sets * LINE_BYTES)} bytes` },
        { label: "Sets in use", value: `${demand.length} of ${geometry.sets}` },
        {
          label: "Hits after pass 1",
          value: formatPercent(laterHits),
          tone: crowded.length ? "bad" : "good",
        },
        { label: "Evictions", value: `${reads.filter(({ evicted }) => evicted).length}` },
      ],
      sentence: `The cache has room for ${geometry.sets * ways} lines, and the walk needs ${lines.size}. ${outcome}`,
    };
  },
});
