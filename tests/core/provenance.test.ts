import { expect, test } from "vitest";
import { detailsOf, methodOf } from "../../src/core/provenance";
import { ladders } from "../../src/core/schedules";
import { resultOf } from "./cases";

test("names only the knobs that every series ran with", () => {
  const compare = ["g1", "serial"].map((collector) => ({
    series: collector,
    runtime: "jdk-25" as const,
    knobs: { heap: "128m", collector },
  }));
  expect(methodOf(resultOf([], { knobs: compare[0].knobs, compare }))).toEqual(["JDK 25", "heap=128m"]);
});

test("a result says which method made it, also one that was stored before there were two", () => {
  const methodIn = (rest) => {
    const result = resultOf([], { schedule: ladders.quick[0], ...rest });
    return [
      methodOf(result).at(-1),
      detailsOf(result).find(({ term }) => term === "Measuring method")?.text[0],
    ];
  };
  expect(methodIn({})).toEqual(["measuring method 1", "1"]);
  expect(methodIn({ methodVersion: 2 })).toEqual(["Quick", "2"]);
  expect(methodIn({ schedule: undefined })).toEqual([undefined, undefined]);
});
