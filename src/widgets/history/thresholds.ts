import { median } from "simple-statistics";
import { choice, colours, dots, line, numbered, plot, repeat, scene, slider } from "../kit";

const [BUILDS, NEW_AGENT_AT, SLOWDOWN, NOISE] = [100, 50, 1.3, 0.04];
/** Each is mended in the next build. */
const BAD_BUILDS = [14, 27, 41, 68, 79, 92];

interface Build {
  time: number;
  /** The time of a method that never changes, on the same agent. */
  baseline: number;
}

/** What each rule takes to be a build's normal time. */
const rules = {
  Absolute: () => 100,
  Relative: ({ baseline }: Build) => baseline,
  Adaptive: (_: Build, earlier: Build[]) =>
    earlier.length === 0 ? 100 : median(earlier.slice(-9).map(({ time }) => time)),
};

export const thresholds = scene({
  title: "Six bad builds and a new agent",
  seed: 1,
  controls: {
    rule: choice("Threshold", "Absolute", rules),
    margin: slider("Margin", 15, { min: 5, max: 80, step: 5, unit: "%" }),
    agent: slider("The new agent takes", 130, { min: 60, max: 160, step: 10, unit: "% of the time" }),
  },
  show({ rule, margin, agent }, { random }) {
    const builds = repeat(BUILDS, (index) => {
      const normal = index < NEW_AGENT_AT ? 100 : agent;
      const isBad = BAD_BUILDS.includes(index);
      const time = random.logNormal(normal * (isBad ? SLOWDOWN : 1), NOISE);
      return { isBad, time, baseline: random.logNormal(normal, NOISE) };
    });
    const judged = builds.map((build, index) => {
      const limit = rules[rule](build, builds.slice(0, index)) * (1 + margin / 100);
      return { x: index + 1, y: build.time, limit, isBad: build.isBad, fails: build.time > limit };
    });
    const those = (isBad: boolean, fails: boolean) =>
      judged.filter((build) => build.isBad === isBad && build.fails === fails);
    const [caught, missed, falseAlarms] = [those(true, true), those(true, false), those(false, true)];
    return {
      charts: [
        plot({
          title: "Time of the test, ms",
          x: { title: "Build (the agent is replaced after 50)", domain: [0, BUILDS] },
          marks: [
            line(numbered(judged.map(({ limit }) => limit)), { name: "limit", colour: colours.ink, size: 1 }),
            dots(those(false, false), { colour: colours.grey, size: 5 }),
            dots(falseAlarms, { name: "false alarm", colour: colours.orange, size: 7 }),
            dots(caught, { name: "caught", colour: colours.blue, size: 11 }),
            dots(missed, { name: "missed", colour: colours.pink, size: 11 }),
          ],
        }),
      ],
      readouts: [
        {
          label: "False alarms",
          value: String(falseAlarms.length),
          tone: falseAlarms.length ? "bad" : "good",
        },
        { label: "Missed", value: String(missed.length), tone: missed.length ? "bad" : "good" },
      ],
      sentence: `This limit catches ${caught.length} of the ${BAD_BUILDS.length} bad builds, and fails ${falseAlarms.length} of the ${BUILDS - BAD_BUILDS.length} good ones.`,
    };
  },
});
