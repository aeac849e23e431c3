import type { Knobs } from "../../knobs";
import type { Preset } from "../../presets";
import type { Language } from "../../languages";
import type { RuntimeId } from "../../runtimes";

/** An example as the reader has it. */
export interface ProjectRequest {
  title: string;
  fileName: string;
  language: Language;
  source: string;
  runtime: RuntimeId;
  knobs: Knobs;
  preset: Preset;
}

/** Text by path. */
export type Files = Record<string, string>;

/** The files that projects are made of. The site bundles them, and the command line reads them. */
export interface Materials {
  /** The folder `templates`, beside this one. */
  templates: Files;
  /** The source of the C# engine. */
  engine: Files;
}

/** What one kind of project adds to a README that all kinds share. */
export interface Layout {
  files: Files;
  needs: string;
  command: string;
  /** A sentence for each file that the reader may want to change. */
  guide: string[];
  /** What the reader should know before relying on it. */
  notes: string[];
}

/** Fills a template's `{{holes}}`. What goes in is never read as a hole itself. */
export function fill({ templates }: Materials, path: string, values: Record<string, unknown> = {}): string {
  const template = templates[path];
  if (template === undefined) throw new Error(`The template ${path} is missing.`);
  return template.replaceAll("\r\n", "\n").replace(/\{\{(\w+)\}\}/g, (hole, name: string) => {
    if (!Object.hasOwn(values, name)) throw new Error(`Nothing fills ${hole} in ${path}.`);
    return String(values[name]);
  });
}
