import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { verifyClaims } from "../../src/core/claims/verify";
import { runIn } from "../../src/core/recorded-runs";
import { findExamples } from "../../src/examples/load-examples";
import { loadRecording } from "../../src/examples/load-recording";

const found = (await findExamples(["examples"])).map((one) => ({ ...one, id: one.example.id }));
const book = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".mdx"))
  .map((name) => readFileSync(path.join("docs", name), "utf8"))
  .join("\n");

test.each(found)("$id is on a page, and its claims hold in its recording", async ({ folder, example }) => {
  expect(book.includes(`<Example src="${example.id}"`)).toBe(true);
  const { recording } = await loadRecording(folder, example);
  const judgements = verifyClaims(example, (comparison) => runIn(recording, comparison));
  expect(judgements).not.toHaveLength(0);
  expect(judgements.filter(({ holds }) => !holds)).toEqual([]);
});
