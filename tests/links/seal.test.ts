import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startApp } from "../http/start-app";
import { post } from "../support/api";

/** A comparison with warnings, as release 0.1 measured and sealed it, and the key of the store that it had. */
const { key, result } = JSON.parse(readFileSync(new URL("fixtures/sealed-v1.json", import.meta.url), "utf8"));

test("a seal of an earlier release still verifies, with or without its output, and only unchanged", async () => {
  expect([result.diagnostics.length, result.compare.length, result.cases.length]).toEqual([1, 2, 4]);
  const { url, store } = await startApp();
  store.database.prepare("INSERT INTO keys VALUES (?)").run(Buffer.from(key, "base64"));

  const pins = [
    result,
    { ...result, output: "" },
    { ...result, diagnostics: [] },
    { ...result, compare: result.compare.toReversed() },
    { ...result, cases: result.cases.slice(1) },
    { ...result, source: result.source.replace("\ufeff", "") },
  ];
  const { id } = await (await post(`${url}/api/links`, { result, pins })).json();
  const link = await (await fetch(`${url}/api/links/${id}`)).json();
  expect(link.pins.map(({ measuredHere }) => measuredHere)).toEqual([true, true, false, false, false, false]);
  expect(link.result).toMatchObject(result);
});
