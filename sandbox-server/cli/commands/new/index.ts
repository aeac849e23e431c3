import { Command, Option } from "commander";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { languageFacts, languages, type Language } from "../../../../src/core/languages";
import { SETTINGS_FILE } from "../../../../src/examples/example-folder";
import { folderOfExample, siteAround } from "../../../../src/examples/example-places";
import { UsageError } from "../../usage";
import { starterSettings, starterSource } from "./starter-example";

const ID = /^(?:examples\/)?([a-z0-9][a-z0-9-]{0,49}\/([a-z][a-z0-9-]{0,49}))\/?$/;

const EXAMPLES = `
Examples:
  benchbook new week-1/loops
  benchbook new week-2/boxing --language csharp`;

export function newCommand(): Command {
  return new Command("new")
    .description("start an example in examples/")
    .argument("<chapter/name>", "its id, such as week-1/loops")
    .addOption(
      new Option("--language <language>", "what it is written in").choices(languages).default("java"),
    )
    .addHelpText("after", EXAMPLES)
    .action(scaffold);
}

async function scaffold(given: string, { language }: { language: Language }): Promise<void> {
  const [, id, name] = ID.exec(given) ?? [];
  if (!id || !name) {
    throw new UsageError(
      "Write the id as chapter/name, such as week-1/loops: each up to 50 small letters, digits and hyphens, and a letter first in the name.",
    );
  }
  const folder = path.relative(".", folderOfExample(siteAround("."), id)) || ".";
  if (existsSync(folder)) throw new UsageError(`${folder} exists already. Choose another name.`);

  const words = name.split("-").filter(Boolean);
  // The ending keeps a name such as `state` clear of the harness's own types.
  const className = `${words.map(capitalised).join("")}Benchmark`;
  const files = {
    [className + languageFacts[language].extension]: starterSource[language](className),
    [SETTINGS_FILE]: starterSettings(capitalised(words.join(" "))),
  };
  await mkdir(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    await writeFile(path.join(folder, file), text, { flag: "wx" });
    process.stdout.write(`Wrote ${path.join(folder, file)}\n`);
  }
  process.stdout.write(
    `\nPut it on a page:  <Example src="${id}" />\nRecord it:         npx benchbook record ${folder}\n`,
  );
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
