import { expect, it } from "vitest";
import { callsIn, sourceOf } from "../../bench/calls";
import { callSets } from "../../bench/calls/call";
import { trialLanguages } from "../../bench/trials/options";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

const real = useSandbox();

it.each(trialLanguages)("has twenty calls in %s, which compile without a warning", async (language) => {
  const works = callSets.flatMap((set) => callsIn(language, set)).map((call) => ({ call, count: 100 }));
  const source = sourceOf(language, works).replace(/Calls_\w+/, "All");

  expect(new Set(works.map(({ call }) => call)).size).toBe(20);
  expect(await real.sandbox.check({ language, source }, never)).toEqual([]);
});
