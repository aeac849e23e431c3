import path from "node:path";
import type { Code } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { visit } from "unist-util-visit";
import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { exampleSettingsSchema, type Example } from "../core/example";
import { languageFacts, languages, type Language } from "../core/languages";
import { classNameIn, fileNameOf } from "../core/source";
import { folderOfExample, type FoundExample } from "./example-places";
import { reasonOf, settingsProblem } from "./example-problems";

/** An example that is written in a page, as a fenced block marked `run`. */
export interface RunBlock extends FoundExample {
  /** The line of its opening fence. */
  line: number;
}

const languageOfFence = (name: string): Language | undefined =>
  languages.find((id) => id === name || languageFacts[id].fenceAliases?.includes(name));

const blockSettingsSchema = exampleSettingsSchema.partial({ title: true, question: true }).extend({
  id: z
    .string()
    .max(100)
    .regex(/^[a-z0-9][a-z0-9-]*(\/[a-z0-9][a-z0-9-]*)?$/, "Use name or chapter/name, in a-z, 0-9 and hyphens")
    .optional(),
});

/** As in MDX, indenting makes no code, and a tag does not hide the fence below it. */
const asMdxReads = { extensions: [{ disable: { null: ["codeIndented", "htmlFlow"] } }] };

export function runBlocksIn(text: string, page: string, siteDir: string): RunBlock[] {
  // Most pages have none, and parsing is slow.
  if (!/(```|~~~).*\srun\b/.test(text)) return [];
  const nextId = blockIds(path.relative(siteDir, page));
  const blocks: RunBlock[] = [];
  visit(fromMarkdown(text.replaceAll("\r\n", "\n"), asMdxReads), "code", (code) => {
    const language = languageOfFence(code.lang?.toLowerCase() ?? "");
    const words = wordsOf(code);
    if (!language || words.run !== true) return;
    const line = code.position?.start.line ?? 0;
    const written = `${path.relative(".", page)}:${line}`;
    try {
      const example = exampleOf(code.value, language, words, nextId);
      blocks.push({ example, folder: folderOfExample(siteDir, example.id), page, line });
    } catch (error) {
      throw new Error(`The example at ${written} is not valid:\n${reasonOf(error)}`);
    }
  });
  return blocks;
}

type Words = Record<string, string | true>;

/** What follows the language on the opening line: `run id=loops title="Two loops"`. */
function wordsOf({ meta }: Code): Words {
  const words = (meta ?? "").matchAll(/([^\s=]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g);
  return Object.fromEntries(
    [...words].map(([, name, ...values]) => [name, values.find((value) => value !== undefined) ?? true]),
  );
}

function exampleOf(
  body: string,
  language: Language,
  words: Words,
  nextId: ReturnType<typeof blockIds>,
): Example {
  const { above, source } = split(body);
  // A word with no value, such as `showLineNumbers`, is meant for an ordinary code block.
  const inline = Object.fromEntries(Object.entries(words).filter(([, value]) => value !== true));
  const { id, ...settings } = blockSettingsSchema.parse({ ...above, ...inline });
  const name = classNameIn(source) ?? languageFacts[language].defaultClass;
  const example = {
    title: name,
    question: "",
    ...settings,
    id: nextId(id, name),
    fileName: fileNameOf(source, language),
    language,
    source,
  };
  const problem = settingsProblem(example);
  if (problem) throw new Error(problem);
  return example;
}

/** A block may open with YAML between two lines of `---`. */
function split(body: string): { above: object; source: string } {
  const lines = body.split("\n");
  const isRule = (line = ""): boolean => line.trimEnd() === "---";
  const end = isRule(lines[0]) ? lines.findIndex((line, index) => index > 0 && isRule(line)) : undefined;
  if (end === undefined) return { above: {}, source: `${body}\n` };
  if (end < 0) throw new Error("Its settings open with --- and are never closed by another.");
  return {
    above: z.looseObject({}).parse(parseYaml(lines.slice(1, end).join("\n")) ?? {}),
    source: `${lines
      .slice(end + 1)
      .join("\n")
      .replace(/^\n+/, "")}\n`,
  };
}

/**
 * Names the blocks of one page, in order. An id is `chapter/name`: by default the page's path and the
 * code's class, so that it outlasts edits to the code, and the renumbering of chapters.
 */
function blockIds(page: string): (given: string | undefined, className: string) => string {
  const chapter = chapterOf(page);
  const uses = new Map<string, number>();
  return (given, className) => {
    if (given) return given.includes("/") ? given : `${chapter}/${given}`;
    const name = slug(className.replace(/(?<=[a-z0-9])(?=[A-Z])/g, "-")) || "example";
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    return `${chapter}/${name}${count > 1 ? `-${count}` : ""}`;
  };
}

/** `docs/02-loops/index.md` is `loops`. */
function chapterOf(page: string): string {
  const parts = page.replace(/\.mdx?$/, "").split(/[\\/]/);
  if (parts[0] === "docs") parts.shift();
  if (parts.length > 1 && parts.at(-1) === "index") parts.pop();
  return (
    parts
      .map((part) => slug(part.replace(/^\d+[-_. ]+(?=\D)/, "")))
      .filter(Boolean)
      .join("-") || "page"
  );
}

/** A link takes only ASCII ids, so a letter of another alphabet goes in as its number. */
function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?![a-z])\p{L}/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36))
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}
