import { InvalidArgumentError, Option, type Command } from "commander";
import { statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { chartViews, type ChartView } from "../../../src/core/example";
import { findingsIn, markedAsExcerpt } from "../../../src/core/export/excerpt";
import { resultWriters, type ResultFormat } from "../../../src/core/export/results";
import { drawable } from "../../../src/core/import/drawable";
import { firstPartOf } from "../../../src/core/import/part";
import type { Result } from "../../../src/core/result";
import { messageOf, UsageError } from "../usage";
import { warn } from "./terminal";

const extensionOf = (file: string): string => path.extname(file).slice(1).toLowerCase();

/** Checks the name of a file to write while the call is read, so that no run is wasted on a slip. */
export function outputFile(extensions: readonly string[]) {
  return (file: string): string => {
    if (!extensions.includes(extensionOf(file)))
      throw new InvalidArgumentError(
        `End the name with one of: ${extensions.map((each) => `.${each}`).join(", ")}.`,
      );
    if (!statSync(path.dirname(file), { throwIfNoEntry: false })?.isDirectory())
      throw new InvalidArgumentError(`There is no folder ${path.dirname(file)}.`);
    return file;
  };
}

export interface FileOptions {
  chart?: string;
  view?: ChartView;
  save?: string;
}

/** `--chart` and `--save`, which `run` and `import` share. */
export function takingResultFiles(command: Command): Command {
  return command
    .option(
      "--chart <file>",
      "write the chart as .svg, .png, or Vega-Lite .json",
      outputFile(["svg", "png", "json"]),
    )
    .addOption(new Option("--view <view>", "which chart to write (default: comparison)").choices(chartViews))
    .option("--save <file>", "write the result as .json, .md or .csv", outputFile(Object.keys(resultWriters)))
    .hook("preAction", ({ args }) => {
      const { chart, save } = command.opts<FileOptions>();
      const written = [chart, save].flatMap((file) => (file ? path.resolve(file) : []));
      const all = [...new Set(args.map((file) => path.resolve(file))), ...written];
      if (new Set(all).size < all.length)
        throw new UsageError(
          "One file would be written over another that this call names. Give it a name of its own.",
        );
    });
}

/** Follows the printed result, which a file that cannot be written must not take with it. Give `whole` for an excerpt. */
export async function writeResultFiles(
  result: Result,
  title: string,
  { chart, view, save }: FileOptions,
  whole: Result = result,
): Promise<void> {
  if (save)
    await write(save, async () => resultWriters[extensionOf(save) as ResultFormat](result, title, whole));
  if (!chart) return;
  await write(chart, async () => {
    // Loaded on demand, since Vega takes longer to load than all the rest.
    const { chartFile } = await import("./chart-file");
    const part = result.imported ? firstPartOf(result) : result;
    const drawn = result.imported ? drawable(part) : part;
    for (const note of drawn.notes.slice(result.notes.length)) warn(`Note: ${note}`);
    const subject = {
      title,
      result: markedAsExcerpt(drawn, whole.cases.length),
      findings: findingsIn(part, whole),
      viewOptions: { view },
      allPanels: true,
    };
    return chartFile(subject, extensionOf(chart));
  });
}

async function write(file: string, contents: () => Promise<string | Buffer>): Promise<void> {
  try {
    await writeFile(file, await contents());
    warn(`Wrote ${file}`);
  } catch (error) {
    warn(`error: Did not write ${file}. ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
