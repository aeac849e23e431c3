import { Command, Option } from "commander";
import { existsSync } from "node:fs";
import path from "node:path";
import {
  projectKinds,
  type ProjectKind,
  type ProjectRequest,
} from "../../../../src/core/export/project/project";
import { languageFacts } from "../../../../src/core/languages";
import { runtimeOf } from "../../../../src/core/setup";
import { loadExample, SETTINGS_FILE } from "../../../../src/examples/example-folder";
import { requestFor, takingSettings, type RequestOptions } from "../../input/run-request";
import { outputFile, refuseOverlap, writeProblem } from "../../output/output-paths";
import { warn } from "../../output/terminal";
import { writeWhole } from "../../../whole-file";
import { limitsFromEnvironment, throwAsUsageError, UsageError } from "../../usage";

interface ExportOptions extends RequestOptions {
  as?: ProjectKind;
  out?: string;
}

export function exportCommand(): Command {
  const onDotnet = Object.values(languageFacts).flatMap(({ project, label }) =>
    project === "dotnet" ? label : [],
  );
  return takingSettings(new Command("export"))
    .description("write a project that runs without Benchbook, as a zip")
    .argument("<source>", "a source file, or an example's folder")
    .addOption(
      new Option(
        "--as <kind>",
        `the kind of project (default: maven, or plain for ${onDotnet.join(", ")})`,
      ).choices(projectKinds),
    )
    .option("--out <file>", "where to write it (default: the source's name, as .zip)", outputFile(["zip"]))
    .action(exportProject);
}

async function exportProject(source: string, options: ExportOptions): Promise<void> {
  const { kindsFor, projectOf, zipOf } = await import("../../../../src/core/export/project");
  const { readProjectTemplates } = await import("./templates");
  const request = await projectRequestFor(source, options);
  const kinds = kindsFor(request);
  const kind = options.as ?? kinds[0];
  if (!kinds.includes(kind))
    throw new UsageError(
      `${request.fileName} cannot become a ${kind} project. Use --as ${kinds.join(" or ")}.`,
    );

  const project = projectOf(request, kind, await readProjectTemplates());
  const file = options.out ?? `${project.name}.zip`;
  if (!options.out && existsSync(file))
    throw new UsageError(`${file} exists. To replace it, add --out ${file}.`);
  const problem = writeProblem(file);
  if (problem) throw new UsageError(problem);
  await writeWhole(file, zipOf(project));
  for (const note of project.notes) warn(`Note: ${note}`);
  warn(`Wrote ${file}. Unpack it, and in the folder ${project.name} run: ${project.command}`);
}

/** An example brings its own runtime and knobs, which the options outrank. */
async function projectRequestFor(source: string, options: ExportOptions): Promise<ProjectRequest> {
  const example = existsSync(path.join(source, SETTINGS_FILE))
    ? await loadExample(source).catch(throwAsUsageError)
    : undefined;
  const file = example ? path.join(source, example.fileName) : source;
  if (options.out) refuseOverlap([file, path.join(source, SETTINGS_FILE)], [options.out]);
  const knob = [...Object.entries(example?.knobs ?? {}), ...(options.knob ?? [])];
  const settings = { runtime: example?.runtime, ...options, knob };
  const request = await requestFor(file, settings, limitsFromEnvironment());
  return {
    ...request,
    title: example?.title ?? path.basename(file),
    fileName: path.basename(file),
    runtime: runtimeOf(request),
    knobs: request.knobs ?? {},
    preset: request.preset ?? "quick",
  };
}
