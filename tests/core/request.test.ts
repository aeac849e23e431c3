import { expect, test } from "vitest";
import { parseEvent } from "../../src/core/events";
import { runRequestSchema } from "../../src/core/request";
import { requestedSetups } from "../../src/core/setup";

const complaint = (request: object) =>
  runRequestSchema.safeParse({ language: "java", source: "x", ...request }).error?.issues[0]?.message;

test.each([
  [{ runtime: "jdk-8" }, /"jdk-8".*jdk-25, jdk-21, jdk-17/],
  [{ runtime: "mono-6" }, /does not run java.*jdk-25, jdk-21, jdk-17\./],
  [{ runtime: "mono-6", compare: [{ runtime: "jdk-25" }, { runtime: "jdk-21" }] }, /does not run java/],
  [{ preset: "long" }, /quick, thorough, as-written, smoke/],
  [{ knobs: { pgo: "off" } }, /no knob "pgo".*collector, heap/],
  [{ knobs: { collector: "constructor" } }, /g1, parallel, serial/],
  [{ compare: [{}, { knobs: { heap: "9g" } }] }, /no value "9g".*64m/],
])("%j is refused with the valid choices", (request, message) => {
  expect(complaint(request)).toMatch(message);
});

test("a huge comparison is refused before its series are looked at", () => {
  const compare = [{ runtime: "mono-6" }, ...Array.from({ length: 1000 }, () => ({}))];
  const { error } = runRequestSchema.safeParse({ language: "java", source: "x", compare });
  expect(error?.issues.map(({ code }) => code)).toEqual(["too_big"]);
});

test("series are named by what they change, and never alike", () => {
  const variants = requestedSetups({
    language: "csharp",
    source: "x",
    knobs: { pgo: "off" },
    compare: [{ runtime: "mono-6" }, {}, {}, { knobs: { tiering: "off" } }],
  });
  expect(variants.map(({ series, knobs }) => [series, knobs])).toEqual([
    ["Mono 6", {}],
    [".NET 10", { pgo: "off" }],
    [".NET 10 (2)", { pgo: "off" }],
    [".NET 10, tiering=off", { pgo: "off", tiering: "off" }],
  ]);
});

test("a client ignores event types and fields that it does not know", () => {
  expect(parseEvent('{"type":"from-a-later-release"}')).toBeUndefined();
  expect(parseEvent('{"type":"queued","position":2,"estimate":9}')).toEqual({ type: "queued", position: 2 });
});
