import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { sourcePath, trialLanguages } from "../../bench/trials/session";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

const real = useSandbox();

describe.each(trialLanguages)("the trials' sources in %s", (language) => {
  it.each(["accuracy/Varied", "accuracy/Known", "floors/Triplets", "verdicts/Trial"])(
    "%s compiles without a warning",
    async (file) => {
      const source = await readFile(sourcePath(file, language), "utf8");
      expect(await real.sandbox.check({ language, source }, never)).toEqual([]);
    },
  );
});
