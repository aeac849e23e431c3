import { unzipSync } from "fflate";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { readProjectTemplates } from "../../sandbox-server/cli/commands/export/templates";
import { kindsFor, projectOf, zipOf } from "../../src/core/export/project";
import { languageFacts, languageOfFile } from "../../src/core/languages";

const templates = await readProjectTemplates();

export function exported(fileName: string, source: string, { kind, ...rest } = {}) {
  const language = languageOfFile(fileName);
  const runtime = languageFacts[language].defaultRuntime;
  const request = {
    title: "A test",
    fileName,
    language,
    source,
    runtime,
    knobs: {},
    preset: "smoke",
    ...rest,
  };
  return projectOf(request, kind ?? kindsFor(request)[0], templates);
}

/** The project's folder, as it comes out of its zip. It goes when the test ends. */
export function unpack(project): string {
  const folder = mkdtempSync(path.join(tmpdir(), "benchbook export "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(unzipSync(zipOf(project)))) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return path.join(folder, project.name);
}
