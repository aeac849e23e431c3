import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { unmetNeeds } from "../../src/core/claims/needs";
import { verifyClaims } from "../../src/core/claims/verify";
import { requestOf, runIn } from "../../src/core/recorded-runs";
import { findExamples } from "../../src/examples/load-examples";
import { loadRecording } from "../../src/examples/load-recording";
import { useSandbox } from "../support/sandbox";

const found = (await findExamples(["examples"])).map((one) => ({ ...one, id: one.example.id }));
const book = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".mdx"))
  .map((name) => readFileSync(path.join("docs", name), "utf8"))
  .join("\n");
const sandbox = useSandbox();

describe.each(found)("$id", ({ folder, example }) => {
  test("is on a page, and its claims hold in its recording", async () => {
    expect(book.includes(`<Example src="${example.id}"`)).toBe(true);
    const { recording } = await loadRecording(folder, example);
    const judgements = verifyClaims(example, (comparison) => runIn(recording, comparison));
    expect(judgements).not.toHaveLength(0);
    expect(judgements.filter(({ holds }) => !holds)).toEqual([]);
  });

  test("compiles and runs", async () => {
    const { result } = await sandbox.run({ ...requestOf(example), preset: "smoke" });
    // A machine that lacks what the example needs can still compile it.
    const fit = unmetNeeds(example.needs, result) ? ["ok", "failed"] : ["ok"];
    expect(fit, result.message).toContain(result.status);
  });
});
