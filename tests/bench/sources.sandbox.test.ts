import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { sourcePath } from "../../bench/trials/session";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

const real = useSandbox();

it.each([
  ["accuracy/Known", "java"],
  ["accuracy/Known", "csharp"],
  ["accuracy/Small", "csharp"],
] as const)("%s compiles in %s without a warning", async (file, language) => {
  const source = await readFile(sourcePath(file, language), "utf8");
  expect(await real.sandbox.check({ language, source }, never)).toEqual([]);
});
