import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { parse as parseYaml } from "yaml";
import type { z } from "zod";
import { exampleSettingsSchema, type Example } from "../core/example";
import { exactTextOf } from "../core/import/text";
import { languageFacts, languageOfFile, languages } from "../core/languages";
import { reasonOf, settingsProblem } from "./example-problems";

export const SETTINGS_FILE = "example.yaml";
export const RECORDING_FILE = "recorded.json";

/** An example lives in `<chapter>/<name>/`, and those two names are its id. */
export async function loadExample(folder: string): Promise<Example> {
  const settingsFile = path.join(folder, SETTINGS_FILE);
  const settings = await readChecked(settingsFile, parseYaml, exampleSettingsSchema);
  const { fileName, language } = await sourceFileIn(folder);
  const example = {
    ...settings,
    id: `${path.basename(path.dirname(folder))}/${path.basename(folder)}`,
    fileName,
    language,
    // Git may check out CRLF, which must not make a recording look stale.
    source: (await readText(path.join(folder, fileName))).replaceAll("\r\n", "\n"),
  };
  const problem = settingsProblem(example);
  if (problem) throw new Error(`${settingsFile}: ${problem}`);
  return example;
}

const readText = async (file: string): Promise<string> => exactTextOf(await readFile(file), file);

/** Reads a file into the schema's shape, or fails naming the file and what is wrong in it. */
export async function readChecked<Schema extends z.ZodType>(
  file: string,
  parse: (text: string) => unknown,
  schema: Schema,
): Promise<z.output<Schema>> {
  const text = await readText(file);
  try {
    return schema.parse(parse(text));
  } catch (error) {
    throw new Error(`${file} is not valid:\n${reasonOf(error)}`);
  }
}

async function sourceFileIn(folder: string): Promise<Pick<Example, "fileName" | "language">> {
  const sources = (await readdir(folder)).flatMap((fileName) => {
    const language = languageOfFile(fileName);
    return language ? [{ fileName, language }] : [];
  });
  if (sources.length > 1) {
    const names = sources.map(({ fileName }) => fileName).join(", ");
    throw new Error(`${folder} holds several source files (${names}). An example is one file.`);
  }
  if (!sources[0]) {
    const extensions = languages.map((id) => languageFacts[id].extension).join(", ");
    throw new Error(`${folder} holds no source file. Add one that ends in one of: ${extensions}.`);
  }
  return sources[0];
}
