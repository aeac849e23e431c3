import type { ExampleData } from "../../core/example-data";
import type { Preset } from "../../core/presets";
import { runIn } from "../../core/recorded-runs";
import { benchmarkMethods, NO_DIFFERENCE } from "../../core/rooms/choices";
import { MAX_CHOICES, type Question } from "../../core/rooms/room";
import { setupBehind } from "../../core/runs";
import { differences, setupOf, type Setup } from "../../core/setup";
import { written } from "../workbench/requests";

/** The book's question while the example is as the book has it. Otherwise: which method is faster? */
export function questionFrom({ example, recording }: ExampleData, setup: Setup, preset: Preset): Question {
  const { language, title, chart, guess, needs } = example;
  // An opened link has the recording of the example that it was made from, whatever its own source.
  const original = (recording && setupBehind(recording.result)) ?? setupOf(example);
  const isAsInTheBook = differences(setup, original).length === 0;
  const request = { language, ...written(setup), preset };
  const [claim] = example.claims ?? [];

  if (isAsInTheBook && guess && claim) {
    const compare = example.comparisons?.find(({ id }) => id === claim.comparison)?.series;
    return {
      title,
      text: example.question,
      request: { ...request, compare },
      choices: guess.choices,
      chart,
      answer: { choice: guess.answer, claim, needs },
      recording: recording && runIn(recording, claim.comparison),
    };
  }
  const methods = benchmarkMethods(language, request.source).slice(0, MAX_CHOICES - 1);
  return {
    title,
    text: methods.length > 2 ? "Which is fastest?" : "Which is faster?",
    request,
    choices: [...methods, NO_DIFFERENCE],
    chart,
    recording: isAsInTheBook ? recording?.result : undefined,
  };
}
