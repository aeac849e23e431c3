import type { ExampleData } from "../../core/example-data";
import type { Preset } from "../../core/presets";
import { runIn } from "../../core/recorded-runs";
import type { Case } from "../../core/result";
import { rivalriesIn, type NamedRival } from "../../core/rooms/rivals";
import {
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  NO_DIFFERENCE,
  type Meaning,
  type Question,
} from "../../core/rooms/room";
import { differences, setupOf, type Setup } from "../../core/setup";
import { written } from "../workbench/requests";

/** A meaning that the instructor can give to a choice. */
export interface Offer {
  /** Completes "Right if". */
  condition: string;
  meaning: Meaning;
}

export interface Choice {
  text: string;
  offer?: Offer;
}

/** A question as the form opens with it. */
export interface Proposal extends Omit<Question, "choices"> {
  choices: Choice[];
  offers: Offer[];
}

const noDifference: Offer = {
  condition: "no comparison finds a difference",
  meaning: { kind: "no-difference" },
};

const choiceOf = ({ name, rival }: NamedRival): Required<Choice> => ({
  text: name.slice(0, MAX_CHOICE_LENGTH),
  offer: { condition: `${name} is the fastest`, meaning: { kind: "fastest", of: rival } },
});

/**
 * The book's question while the example is as the book has it. Otherwise: which of the cases is fastest?
 * Where the book's cases are no rivals, its first claim is the question.
 */
export function questionFrom(
  { example, recording }: ExampleData,
  setup: Setup,
  preset: Preset,
  cases: Case[],
): Proposal {
  const { language, title, chart, guess, needs, answersDiffer } = example;
  const isAsInTheBook = differences(setup, setupOf(example)).length === 0;
  const claims = (isAsInTheBook && example.claims) || [];
  const rivalries = rivalriesIn(cases).map((rivals) => rivals.map(choiceOf));
  const [rivals = []] = rivalries;
  const asked = guess || rivals.length === 0 ? claims[0] : undefined;
  const comparison = asked?.comparison;

  const ofClaims = claims
    .filter((claim) => claim.comparison === comparison)
    .flatMap((claim) =>
      [true, false].map((holds): Offer => ({
        condition: `this ${holds ? "holds" : "fails"}: ${claim.text}`,
        meaning: { kind: "claim", claim, needs, holds },
      })),
    );
  const compare = example.comparisons?.find(({ id }) => id === comparison)?.series;
  const common = {
    title,
    request: { language, ...written(setup), preset, answersDiffer, compare },
    chart,
    recording: isAsInTheBook && recording ? runIn(recording, comparison) : undefined,
    offers: [
      ...rivalries.flat().map(({ offer }) => offer),
      ...(rivals.length > 0 ? [noDifference] : []),
      ...ofClaims,
    ],
  };

  const [holds, fails] = ofClaims;
  if (asked && guess) {
    const choices = guess.choices.map((text) => ({ text, offer: text === guess.answer ? holds : undefined }));
    return { ...common, text: example.question, choices };
  }
  if (asked) {
    const choices = [
      { text: "True", offer: holds },
      { text: "False", offer: fails },
    ];
    return { ...common, text: `True or false? ${asked.text}`, choices };
  }
  if (rivals.length === 0)
    return { ...common, text: "What will happen?", choices: [{ text: "" }, { text: "" }] };
  return {
    ...common,
    text:
      rivals.length >= MAX_CHOICES
        ? "Which of these is fastest?"
        : rivals.length > 2
          ? "Which is fastest?"
          : "Which is faster?",
    choices: [...rivals.slice(0, MAX_CHOICES - 1), { text: NO_DIFFERENCE, offer: noDifference }],
  };
}

/** What is sent to the room. */
export function questionOf({ offers, choices, ...rest }: Proposal): Question {
  return {
    ...rest,
    choices: choices.map(({ text }) => text),
    meanings: choices.map(({ offer }) => offer?.meaning ?? null),
  };
}
