import { Command, Option } from "commander";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { stringify } from "yaml";
import { languageFacts, languages, type Language } from "../../../src/core/languages";
import { SETTINGS_FILE } from "../../../src/examples/example-folder";
import { folderOfExample, siteAround } from "../../../src/examples/example-places";
import { packageRoot } from "../../package-root";
import { makeWhole } from "../../whole-file";
import { UsageError } from "../usage";

const ID = /^(?:examples\/)?([a-z0-9][a-z0-9-]{0,49}\/([a-z][a-z0-9-]{0,49}))\/?$/;

/** With each language's `starters/new.template`, this is an example that runs and whose claim holds. */
const SETTINGS = `\
question: How much longer do a hundred times as many numbers take?
claims:
  - text: They take at least ten times as long
    of: size=10000
    over: size=100
    atLeast: 10
`;

export function newCommand(): Command {
  return new Command("new")
    .description("start an example in examples/")
    .argument("<chapter/name>", "its id, such as week-1/loops")
    .addOption(
      new Option("--language <language>", "what it is written in").choices(languages).default(languages[0]),
    )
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
  const starter = await readFile(
    path.join(packageRoot, "sandbox-server/languages", language, "starters/new.template"),
    "utf8",
  );
  const files = {
    [className + languageFacts[language].extension]: starter.replaceAll("{{className}}", className),
    [SETTINGS_FILE]: stringify({ title: capitalised(words.join(" ")) }) + SETTINGS,
  };
  await mkdir(path.dirname(folder), { recursive: true });
  await makeWhole(folder, async (draft) => {
    await mkdir(draft);
    for (const [file, text] of Object.entries(files))
      await writeFile(path.join(draft, file), text, { flush: true });
  });
  for (const file of Object.keys(files)) process.stdout.write(`Wrote ${path.join(folder, file)}\n`);
  process.stdout.write(
    `\nPut it on a page:  <Example src="${id}" />\nRecord it:         npx benchbook record ${folder}\n`,
  );
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
