import type { Problem, Sample } from "./scene";

const FEWEST_VALUES = 5;
export const MOST_VALUES = 5000;
const LONGEST_TEXT = MOST_VALUES * 30;
/** Beyond these, the fourth powers that some statistics need would overflow or vanish. */
const [SMALLEST, LARGEST] = [1e-30, 1e30];

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Reads numbers with spaces, line breaks, semicolons or commas between them, and never guesses. */
export function parseSample(text: string): Sample | Problem {
  if (text.length > LONGEST_TEXT) return { problem: `That is too much text. ${LIMIT}` };
  const words = text
    .replace(/^\s*[[{]|[\]}]\s*$/g, "")
    .split(/[\s;]+/)
    .filter(Boolean);

  // In "1,5 2,5" a comma is part of a number. Only in one unbroken list must it be a separator.
  const doubtful = words.length > 1 && words.find((word) => /\d,\d/.test(word));
  if (doubtful) {
    return {
      problem:
        `The comma in ${quoted(doubtful)} could mark decimals, thousands or the next number. ` +
        "Write decimals with a point, leave thousands unmarked, and put a space after a comma that separates.",
    };
  }

  const items = words.flatMap((word) => word.split(",")).filter(Boolean);
  const wrong = items.find((item) => !NUMBER.test(item));
  if (wrong) return { problem: `${quoted(wrong)} is not a number. Leave out units and headings.` };
  return checkedSample({ values: items.map(Number), unit: "" });
}

const LIMIT = `A widget takes from ${FEWEST_VALUES} to ${MOST_VALUES.toLocaleString("en-GB")} numbers.`;

export function checkedSample(sample: Sample): Sample | Problem {
  const { length } = sample.values;
  if (length < FEWEST_VALUES || length > MOST_VALUES)
    return {
      problem: `${LIMIT} Here there ${length === 1 ? "is" : "are"} ${length.toLocaleString("en-GB")}.`,
    };
  const index = sample.values
    .map(Math.abs)
    .findIndex((size) => size > LARGEST || (size > 0 && size < SMALLEST));
  if (index < 0) return sample;
  return {
    problem: `Number ${index + 1} is out of range. Sizes from ${SMALLEST} to ${LARGEST} can be drawn.`,
  };
}

const quoted = (word: string): string => `“${word.length > 24 ? `${word.slice(0, 24)}…` : word}”`;
