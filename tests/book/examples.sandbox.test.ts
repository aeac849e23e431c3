import { expect, test } from "vitest";
import { unmetNeeds } from "../../src/core/claims/needs";
import { requestOf } from "../../src/core/recorded-runs";
import { requestedSetups, setupKey, setupOf } from "../../src/core/setup";
import { findExamples } from "../../src/examples/load-examples";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

/** Each comparison of an example, and the example itself unless a series of one is just that. */
function runsOf(example) {
  const comparisons = (example.comparisons ?? []).map(({ id }) => ({
    name: `${example.id}, ${id}`,
    example,
    request: requestOf(example, id),
  }));
  const compared = comparisons.flatMap(({ request }) => requestedSetups(request).map(setupKey));
  if (compared.includes(setupKey(setupOf(example)))) return comparisons;
  return [{ name: example.id, example, request: requestOf(example) }, ...comparisons];
}

const runs = (await findExamples(["examples"])).flatMap(({ example }) => runsOf(example));
const real = useSandbox();

test.each(runs)("$name compiles and runs", async ({ example, request }) => {
  const [{ machine }] = example.needs ? await real.sandbox.readyRuntimes() : [{}];
  if (unmetNeeds(example.needs, { machine })) {
    // A machine that lacks what the example needs can still compile it.
    const diagnostics = await real.sandbox.check(request, never);
    return expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  }
  const { result } = await real.run({ ...request, preset: "smoke" });
  expect(result.status, result.message).toBe("ok");
  expect(result.cases.filter(({ status }) => status !== "ok")).toEqual([]);
});
