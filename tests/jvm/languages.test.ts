import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileFields, fileIndexOf, importsArgument } from "../../sandbox-server/runtimes/compiler-input";
import { frontEndOf, jvmLanguages } from "../../sandbox-server/runtimes/jvm/front-end";
import { languageFile, pomOf, toolsNeededBy } from "../../sandbox-server/toolchains/catalogue";
import { installables, isCompiler, languages } from "../../src/core/languages";
import type { Source } from "../../src/core/source";

test.each(languages)("the implicit imports of %s are one name on each line", async (language) => {
  for (const name of (await importsArgument(language)).split(","))
    expect(name).toMatch(/^(static )?[\w.]+\*?$/);
});

test.each(jvmLanguages)(
  "the front end of %s is found by its id, and names a class of its own",
  async (id) => {
    const { compilerClass } = await frontEndOf(id);
    expect(existsSync(languageFile(id, `compiler/${compilerClass}.java`))).toBe(true);
  },
);

test.each(installables.filter(isCompiler))("the compiler of %s is a pom that names its version", (id) => {
  expect(readFileSync(pomOf(id), "utf8")).toContain(`<${id}.version>`);
});

test.each([
  ["jdk-17", ["jdk-17"]],
  ["scala", ["jdk-25", "scala"]],
  ["dotnet-10", ["dotnet-10"]],
  ["mono-6", ["mono-6", "dotnet-10"]],
] as const)("setting up %s installs %j", (id, tools) => {
  expect(toolsNeededBy(id)).toEqual(tools);
});

test("no path or text can break out of its field, and a location finds its file", () => {
  const source: Source = {
    files: [
      { path: "A.java", text: "é\t\n" },
      { path: "b/\tB.java", text: "" },
    ],
  };
  expect(fileFields(source).join("")).toMatch(/^[\w+/=]+$/);
  expect(fileFields(source).map((field) => Buffer.from(field, "base64").toString())).toEqual(
    source.files.flatMap(({ path, text }) => [path, text]),
  );
  expect(fileIndexOf(source, { line: 1, column: 1 })).toBe(0);
  expect(fileIndexOf(source, { file: "b/\tB.java", line: 1, column: 1 })).toBe(1);
});
