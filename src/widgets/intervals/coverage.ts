import { median } from "simple-statistics";
import { counted, formatValue } from "../../core/format";
import { meanInterval, type Interval } from "../../core/statistics/interval";
import { choice, colours, dots, horizontalRule, plot, repeat, scene, segments, slider } from "../kit";
import { TRUE_MEAN } from "../kit/timings";
import { finePercent, shareOf } from "../kit/words";

const levels = { "90%": 0.9, "95%": 0.95, "99%": 0.99, "99.9%": 0.999 };
const [EXPERIMENTS, SHOWN, STALL] = [1000, 50, 300];

export const coverage = scene({
  title: "A thousand intervals for one mean",
  seed: 1,
  controls: {
    size: slider("Runs in each", 25, { stops: [3, 5, 10, 25, 100, 400] }),
    level: choice("Confidence level", "95%", levels),
    stalls: slider(`Runs that stall for ${STALL} ms`, 0, { stops: [0, 0.5, 1, 2, 5, 10], unit: "%" }),
  },
  show({ size, level, stalls }, { random }) {
    const truth = TRUE_MEAN + (STALL * stalls) / 100;
    const run = (): number => random.normal(TRUE_MEAN, 10) + (random.chance(stalls / 100) ? STALL : 0);
    const intervals = repeat(EXPERIMENTS, () => meanInterval(repeat(size, run), levels[level]) ?? []).flat();
    const holds = ({ low, high }: Interval): boolean => low <= truth && truth <= high;
    const shown = intervals.slice(0, SHOWN).map((interval, index) => ({ ...interval, x: index + 1 }));
    const bars = (items: typeof shown) => items.map(({ x, low, high }) => ({ x, y: low, y2: high }));
    const misses = shown.filter((interval) => !holds(interval));
    const share = shareOf(intervals, holds);
    return {
      charts: [
        plot({
          title: "Mean time and its interval, ms",
          x: { title: `The first ${SHOWN} experiments`, domain: [0, SHOWN + 1] },
          y: { domain: [truth - 20 - 5 * stalls, truth + 20 + 5 * stalls] },
          height: 250,
          marks: [
            horizontalRule(truth, { name: "true mean", size: 1, dashed: true }),
            segments(bars(shown.filter(holds)), { name: "holds it", size: 2, opacity: 0.6 }),
            segments(bars(misses), { name: "misses", size: 3, colour: colours.orange }),
            dots(
              shown.map(({ x, value }) => ({ x, y: value })),
              { size: 4, colour: colours.ink },
            ),
          ],
        }),
      ],
      readouts: [
        { label: "Promised", value: level },
        {
          label: "Delivered",
          value: finePercent(share),
          tone: share < levels[level] - 0.03 ? "bad" : undefined,
        },
        {
          label: "Typical margin",
          value: `± ${formatValue(median(intervals.map((i) => i.high - i.value)), "ms")}`,
        },
      ],
      sentence: `Of ${counted(EXPERIMENTS, "interval")}, each from ${size} runs, ${Math.round((1 - share) * EXPERIMENTS)} missed the true mean.`,
    };
  },
});
