import { expect, test } from "vitest";
import { methodOf } from "../../src/core/provenance";
import { resultOf } from "./cases";

test("names only the knobs that every series ran with", () => {
  const compare = ["g1", "serial"].map((collector) => ({
    series: collector,
    runtime: "jdk-25" as const,
    knobs: { heap: "128m", collector },
  }));
  expect(methodOf(resultOf([], { knobs: compare[0].knobs, compare }))).toEqual(["JDK 25", "heap=128m"]);
});
