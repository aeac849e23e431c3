import { formatPercent } from "../../core/format";
import { welch } from "../../core/statistics/welch";
import { choice, colours, dots, horizontalRule, line, plot, repeat, scene, slider, type Point } from "../kit";
import { shareOf } from "../kit/words";

const [EXPERIMENTS, SHOWN, ALPHA, NOISE, RUNS_BETWEEN_PEEKS] = [400, 20, 0.05, 10, 5];

/** A peek is a point: the runs so far, and their p-value. */
const isSignificant = ({ y }: Point): boolean => y < ALPHA;

/** Each gives the peek at which the experimenter announces a difference, if they do. */
const stoppingRules = {
  "At the first dip": (peeks: Point[]) => peeks.find(isSignificant),
  "At the end": (peeks: Point[]) => peeks.slice(-1).find(isSignificant),
};

export const peeking = scene({
  title: "Watching p as the runs come in",
  seed: 1,
  controls: {
    rule: choice("Decide", "At the first dip", stoppingRules),
    gap: slider("The true gap", 0, { min: 0, max: 8, unit: "ms" }),
    most: slider("Most runs of each", 100, { stops: [10, 25, 50, 100, 150] }),
  },
  show({ rule, gap, most }, { random }) {
    const experiments = repeat(EXPERIMENTS, () => {
      const a = repeat(most, () => random.normal(100, NOISE));
      const b = repeat(most, () => random.normal(100 + gap, NOISE));
      const sizes = repeat(most / RUNS_BETWEEN_PEEKS, (peek) => (peek + 1) * RUNS_BETWEEN_PEEKS);
      return sizes.map((x) => ({ x, y: welch(a.slice(0, x), b.slice(0, x)).p }));
    });
    const announced = stoppingRules[rule];
    const shown = experiments.slice(0, SHOWN);
    const paths = (of: Point[][]) => of.flatMap((peeks, group) => peeks.map((peek) => ({ ...peek, group })));
    const rate = (name: typeof rule): string =>
      formatPercent(shareOf(experiments, (peeks) => stoppingRules[name](peeks) !== undefined));
    return {
      charts: [
        plot({
          title: `The p-value so far, in ${SHOWN} experiments`,
          x: { title: "Runs of each program", domain: [0, most] },
          y: { log: true, domain: [0.001, 1], ticks: [0.001, 0.01, ALPHA, 1] },
          height: 260,
          marks: [
            line(paths(shown.filter((peeks) => !announced(peeks))), {
              colour: colours.grey,
              size: 1,
              opacity: 0.35,
            }),
            line(paths(shown.filter(announced)), { colour: colours.orange, size: 1.5 }),
            horizontalRule(ALPHA, { size: 1, dashed: true }),
            dots(
              shown.flatMap((peeks) => announced(peeks) ?? []),
              { name: "announces a difference", colour: colours.orange, size: 9 },
            ),
          ],
        }),
      ],
      readouts: [
        { label: "Announced at the first dip", value: rate("At the first dip") },
        { label: "Announced at the end", value: rate("At the end") },
      ],
      sentence:
        `Of ${EXPERIMENTS} experiments, ${rate(rule)} announce a difference. ` +
        (gap === 0
          ? "There is none, and the test promised to be wrong only 5% of the time."
          : "This time there is one."),
    };
  },
});
