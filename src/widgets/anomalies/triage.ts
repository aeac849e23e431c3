import { choice, colours, line, plot, repeat, scene } from "../kit";

const [DAYS, CHANGE_DAY] = [30, 18];
const USUAL_MS = [100, 180, 60];

const nothingFound = {
  "Nothing yet": "Our test jumped on day 19. Study its neighbours, then choose where to look.",
  "The test's source": "What the test does has not changed in months.",
  "The order of tests": "The tests run in the order in which they always have.",
  "The agent": "It is the same machine, with the same software.",
  "The product": "You bisect the product's commits for an afternoon, and none of them is to blame.",
};

interface Mystery {
  /** The times of our test and its two neighbours after the change. */
  afterMs: number[];
  place: keyof typeof nothingFound;
  finding: string;
}

const mysteries = {
  A: {
    afterMs: [180, 100, 60],
    place: "The order of tests",
    finding:
      "Our test was renamed and now runs first. It pays for the start-up that a neighbour used to pay for.",
  },
  B: {
    afterMs: [150, 270, 90],
    place: "The agent",
    finding: "The agent's operating system was updated, and every test slowed by the same factor.",
  },
  C: {
    afterMs: [300, 180, 60],
    place: "The test's source",
    finding: "Someone added assertions. The test does more, and the product is as fast as ever.",
  },
  D: {
    afterMs: [250, 180, 60],
    place: "The product",
    finding: "This one is real: a commit removed a cache. From the chart alone, it looks like mystery C.",
  },
} satisfies Record<string, Mystery>;

export const triage = scene({
  title: "Four mysteries",
  seed: 1,
  controls: {
    mystery: choice("Mystery", "A", mysteries),
    place: choice("Look at", "Nothing yet", nothingFound),
  },
  show({ mystery, place }, { random }) {
    const { afterMs, place: answer, finding } = mysteries[mystery];
    const history = (test: number) =>
      repeat(DAYS, (day) => ({
        x: day + 1,
        y: random.logNormal((day < CHANGE_DAY ? USUAL_MS : afterMs)[test] ?? 0, 0.03),
        group: test,
      }));
    return {
      charts: [
        plot({
          title: "Time, ms",
          x: { title: "Day", domain: [0, DAYS] },
          y: { domain: [0, 350] },
          marks: [
            line([...history(1), ...history(2)], { name: "its neighbours", colour: colours.grey }),
            line(history(0), { name: "our test", colour: colours.orange }),
          ],
        }),
      ],
      readouts: [
        place === answer
          ? { label: "Cause", value: "Found", tone: "good" }
          : { label: "Cause", value: "Unknown" },
      ],
      sentence: place === answer ? finding : nothingFound[place],
    };
  },
});
