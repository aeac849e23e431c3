import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { languages } from "../../src/core/languages";

const files = globSync("{src,sandbox-server,scripts}/**/*.{ts,tsx,mts,mjs,cjs,java,cs}");

test.each(languages)("only its entry and its folder name %s", (id) => {
  // Running the JDK's program `java` is not naming the language.
  const quoted = new RegExp(`(?<!executable\\()"${id}"`);
  const naming = files.filter((file) => quoted.test(readFileSync(file, "utf8")));
  const elsewhere = naming.filter((file) => !file.startsWith(`sandbox-server/languages/${id}/`));
  expect(elsewhere).toEqual(["src/core/languages.ts"]);
});
