import { sort } from "d3-array";
import { max, mean, median, sampleStandardDeviation } from "simple-statistics";
import { formatNumber } from "../../core/format";
import { modality } from "../../core/statistics/modality";
import { choice, dots, numbered, plot, repeat, scene, slider, toggle } from "../kit";
import { RUNS, suite } from "./suite";

const WEEK = 35;

const rankings = {
  Duration: { heading: "Mean, s", score: mean },
  Variance: { heading: "Standard deviation, s", score: sampleStandardDeviation },
  Outliers: { heading: "Slowest over median", score: (times: number[]) => max(times) / median(times) },
  Modes: { heading: "Modality value", score: modality },
  Change: {
    heading: "This week over last",
    score: (times: number[]) => mean(times.slice(-WEEK)) / mean(times.slice(-2 * WEEK, -WEEK)),
  },
};

export const dashboard = scene({
  title: "The morning's worst tests",
  seed: 1,
  controls: {
    ranking: choice("Rank by", "Duration", rankings),
    place: slider("Look at number", 1, { min: 1, max: 4 }),
    diagnose: toggle("Show the diagnosis"),
  },
  show({ ranking, place, diagnose }, { random }) {
    const { heading, score } = rankings[ranking];
    const scored = suite.map((test) => {
      const times = repeat(RUNS, (run) => test.seconds(random, run));
      return { ...test, times, score: score(times) };
    });
    const worst = sort(scored, (test) => -test.score).slice(0, 4);
    const chosen = worst[place - 1];
    if (!chosen) return { problem: `The list has no number ${place}.` };
    return {
      charts: [
        plot({
          title: `${chosen.name}: time, seconds`,
          x: { title: "Run, over four weeks", domain: [0, RUNS] },
          y: { zero: true },
          height: 180,
          marks: [dots(numbered(chosen.times), { size: 5 })],
        }),
      ],
      table: {
        head: ["Test", heading],
        rows: worst.map((test, index) => [`${index + 1}. ${test.name}`, formatNumber(test.score)]),
      },
      readouts: [],
      sentence: diagnose ? chosen.diagnosis : `“${chosen.name}” passes every time. What do you make of it?`,
    };
  },
});
