/** An example as a project that runs without Benchbook. */
import { strToU8, zipSync } from "fflate";
import { codeOf, hasBenchmarkAttribute } from "../../code-text";
import { nameValuePairs, listed } from "../../format";
import { languageFacts } from "../../languages";
import { presets } from "../../presets";
import { runtimes } from "../../runtimes";
import { setupOf } from "../../setup";
import { mainText } from "../../source";
import { safeName } from "../file-name";
import { markdownList, markdownText } from "../markdown";
import {
  fill,
  type Files,
  type ProjectKind,
  type ProjectPlan,
  type ProjectRequest,
  type ProjectTemplates,
} from "./project";

export interface Project {
  name: string;
  /** Its runtime, knobs and preset, in words. */
  settings: string;
  files: Files;
  command: string;
  notes: string[];
}

/** The first is the default. */
export function kindsFor({ language, source }: ProjectRequest): [ProjectKind, ...ProjectKind[]] {
  if (languageFacts[language].project === "maven") return ["maven"];
  return hasBenchmarkAttribute(codeOf(source)) ? ["plain", "benchmarkdotnet"] : ["plain"];
}

export function projectOf(request: ProjectRequest, kind: ProjectKind, templates: ProjectTemplates): Project {
  const exporter = templates.exporters[request.language];
  if (!exporter) throw new Error(`The language ${request.language} has no export/index.mts.`);
  const plan = planOf(request, kind, templates);
  const { files, needs, command, guide, notes } = exporter(plan);
  const knobs = nameValuePairs(request.knobs);
  const preset = `the ${presets[request.preset].label.toLowerCase()} preset`;
  const settings = listed([runtimes[request.runtime].label, ...knobs, preset]);
  const readme = fill(plan, "README.md.template", {
    title: markdownText(request.title),
    settings: markdownText(settings),
    needs,
    command,
    guide: guide.map((line) => `- ${line}`).join("\n"),
    notes: notes.length > 0 ? `\n## Before you rely on it\n\n${markdownList(notes)}\n` : "",
  });
  return { name: plan.name, settings, files: { "README.md": readme, ...files }, command, notes };
}

function planOf(
  request: ProjectRequest,
  kind: ProjectKind,
  { shared, languages, engine }: ProjectTemplates,
): ProjectPlan {
  const setup = setupOf(request);
  const folder = `${request.language}/export/templates/`;
  const own = Object.entries(languages).flatMap(([path, text]) =>
    path.startsWith(folder) ? [[path.slice(folder.length), text]] : [],
  );
  return {
    ...setup,
    kind,
    name: safeName(request.fileName, "Example"),
    preset: request.preset,
    code: codeOf(mainText(setup.source)),
    imports: languages[`${request.language}/imports.txt`]?.match(/[^\r\n]+/g) ?? [],
    templates: { ...shared, ...Object.fromEntries(own) },
    engine,
  };
}

/** It unpacks into one folder. */
export function zipOf({ name, files }: Project): Uint8Array<ArrayBuffer> {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, strToU8(text)])),
  );
}
