/** What every compiler host is given, whatever its language. */
import { readFile } from "node:fs/promises";
import type { Language } from "../../src/core/languages";
import type { Source, SourceLocation } from "../../src/core/source";
import { languageFile } from "../toolchains/catalogue";

/** The imports that a source need not write, with commas between them. */
export async function importsArgument(language: Language): Promise<string> {
  return (await readFile(languageFile(language, "imports.txt"), "utf8")).trim().replace(/\r?\n/g, ",");
}

/** Two fields of a command for each file: its path and its text, in base64. */
export function fileFields({ files }: Source): string[] {
  return files.flatMap(({ path, text }) => [path, text].map((each) => Buffer.from(each).toString("base64")));
}

/** Which of the source's files a location lies in. */
export function fileIndexOf({ files }: Source, { file }: SourceLocation): number {
  return Math.max(
    0,
    files.findIndex(({ path }) => path === file),
  );
}
