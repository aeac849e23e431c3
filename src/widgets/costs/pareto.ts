import { bar, boxes, choice, colours, plot, scene, slider } from "../kit";

/** The share of the time that each part takes, if the 80/20 rule holds within itself. */
export const timeShares = {
  "The hottest 0.8%": 0.8 ** 3,
  "The hottest 4%": 0.8 ** 2,
  "The hottest 20%": 0.8,
  "The other 80%": 0.2,
  "One cold method": 0.0001,
};

/** Amdahl's law: what is left of the whole when a share of it is sped up. */
export const timeLeft = (share: number, speedUp: number): number => 1 - share + share / speedUp;

const percent = (share: number): string => `${Number((share * 100).toFixed(3))}%`;

export const pareto = scene({
  title: "Where will you spend your week?",
  controls: {
    part: choice("Code to tune", "The other 80%", timeShares),
    speedUp: slider("You make it faster by", 10, { stops: [1, 1.5, 2, 3, 5, 10, 100], unit: "×" }),
  },
  show({ part, speedUp }) {
    const share = timeShares[part];
    const left = timeLeft(share, speedUp);
    return {
      charts: [
        plot({
          title: "The whole program's time",
          x: { domain: [0, 1], format: percent },
          y: { names: ["Before", "After"] },
          height: 120,
          marks: [
            boxes([bar(0, 1 - share, 0), bar(0, 1 - share, 1)], { name: "the rest", colour: colours.grey }),
            boxes([bar(1 - share, 1, 0), bar(1 - share, left, 1)], {
              name: "the code that you tune",
              colour: colours.orange,
            }),
          ],
        }),
      ],
      readouts: [
        { label: "Its share of the time", value: percent(share) },
        { label: "The program is faster by", value: `${(1 / left).toFixed(2)}×` },
        { label: "The most that it could be", value: `${(1 / (1 - share)).toFixed(2)}×` },
      ],
      sentence: `Making this code ${speedUp} times as fast saves ${percent(1 - left)} of the program's time.`,
    };
  },
});
