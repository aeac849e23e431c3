import { mean } from "simple-statistics";
import { formatPercent } from "../../core/format";
import { colours, dots, plot, repeat, scene, segments, slider, verticalRule } from "../kit";

const [COMMITS, SEARCHES] = [127, 300];

interface Step {
  /** The last commit thought fast, and the first thought slow. */
  fast: number;
  slow: number;
  tried: number;
  seemedSlow: boolean;
}

/** Halves the suspects until one is left. Commit 0 is known to be fast. */
export function search(commits: number, seemsSlow: (commit: number) => boolean) {
  const steps: Step[] = [];
  let [fast, slow] = [0, commits];
  while (slow - fast > 1) {
    const tried = Math.ceil((fast + slow) / 2);
    const seemedSlow = seemsSlow(tried);
    steps.push({ fast, slow, tried, seemedSlow });
    [fast, slow] = seemedSlow ? [fast, tried] : [tried, slow];
  }
  return { steps, blamed: slow };
}

export const bisect = scene({
  title: "Find the slow commit among 127",
  seed: 1,
  controls: {
    culprit: slider("The guilty commit", 83, { min: 1, max: COMMITS }),
    size: slider("It slows the test by", 20, { stops: [2, 5, 10, 20, 50, 100], unit: "%" }),
    noise: slider("Noise", 2, { min: 0, max: 20, unit: "%" }),
    runs: slider("Runs of each commit", 1, { stops: [1, 3, 5, 10, 30] }),
  },
  show({ culprit, size, noise, runs }, { random }) {
    const seemsSlow = (commit: number): boolean => {
      const truth = commit >= culprit ? 100 + size : 100;
      return mean(repeat(runs, () => random.normal(truth, noise))) > 100 + size / 2;
    };
    const { steps, blamed } = search(COMMITS, seemsSlow);
    const successes = repeat(SEARCHES, () => search(COMMITS, seemsSlow).blamed === culprit).filter(Boolean);
    const mistake = steps.findIndex(({ tried, seemedSlow }) => seemedSlow !== tried >= culprit);
    const verdicts = (slow: boolean) =>
      steps.flatMap(({ tried, seemedSlow }, y) => (seemedSlow === slow ? [{ x: tried, y }] : []));
    return {
      charts: [
        plot({
          title: "The commits still under suspicion",
          x: { title: "Commit", domain: [0, COMMITS + 1] },
          y: { names: repeat(7, (step) => `Step ${step + 1}`) },
          marks: [
            segments(
              steps.map(({ fast, slow }, y) => ({ x: fast, x2: slow, y })),
              { colour: colours.grey, size: 6, opacity: 0.5 },
            ),
            verticalRule(culprit, { name: "the guilty commit", dashed: true }),
            dots(verdicts(false), { name: "seemed fast", size: 11 }),
            dots(verdicts(true), { name: "seemed slow", size: 11, colour: colours.orange }),
          ],
        }),
      ],
      readouts: [
        { label: "Blamed", value: `Commit ${blamed}`, tone: blamed === culprit ? "good" : "bad" },
        { label: "Runs", value: String(steps.length * runs) },
        { label: `Right, in ${SEARCHES} searches`, value: formatPercent(successes.length / SEARCHES) },
      ],
      sentence:
        mistake < 0
          ? `All ${steps.length} verdicts were right, so the search found commit ${culprit}.`
          : `The verdict at step ${mistake + 1} was wrong, and no later step could undo it.`,
    };
  },
});
