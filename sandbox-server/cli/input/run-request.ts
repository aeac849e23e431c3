import { InvalidArgumentError, type Command } from "commander";
import { exactTextOf } from "../../../src/core/import/text";
import { presetIds } from "../../../src/core/presets";
import type { RunRequest } from "../../../src/core/request";
import { languageOfFile, languages } from "../../../src/core/languages";
import { runtimeIds } from "../../../src/core/runtimes";
import { admitRun } from "../../admission/requests";
import type { Limits } from "../../limits";
import { collect, throwAsUsageError, UsageError } from "../usage";
import { readUsersFile } from "./read-file";

export type Setting = [name: string, value: string];

export interface RequestOptions {
  language?: string;
  runtime?: string;
  preset?: string;
  knob?: Setting[];
  compare?: Setting;
  inspect?: boolean;
  patient?: boolean;
}

export function takingSettings(command: Command): Command {
  return command
    .option("--runtime <id>", runtimeIds.join(", "))
    .option("--preset <preset>", `${presetIds.join(", ")} (default: quick)`)
    .option("--language <language>", `${languages.join(", ")} (default: by the file's extension)`)
    .option("--knob <id=value>", "set a knob of the runtime; repeatable", collect(parseSetting));
}

function parseSetting(text: string): Setting {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError("Write it as name=value.");
  return [name, value];
}

export function parseComparison(text: string, earlier?: Setting): Setting {
  if (earlier) throw new InvalidArgumentError("A run compares one thing: give --compare once.");
  const setting = parseSetting(text);
  if (!setting[1].includes(","))
    throw new InvalidArgumentError("Give two values or more, with commas between.");
  return setting;
}

/** The request that a command line asks for, checked as the server would check it. */
export async function requestFor(file: string, options: RequestOptions, limits: Limits): Promise<RunRequest> {
  const bytes = await readUsersFile(file, limits.sourceBytes);
  const language = options.language ?? languageOfFile(file);
  if (!language) {
    throw new UsageError(
      `The name ${file} does not tell its language. Add --language with one of: ${languages.join(", ")}.`,
    );
  }
  const settings = {
    runtime: options.runtime,
    preset: options.preset,
    knobs: options.knob && Object.fromEntries(options.knob),
    compare: options.compare && seriesOf(options.compare),
    goal: options.inspect ? "inspect" : undefined,
    patient: options.patient,
  };
  try {
    return admitRun({ language, source: exactTextOf(bytes, file), ...settings }, limits);
  } catch (error) {
    throwAsUsageError(error);
  }
}

function seriesOf([name, list]: Setting): object[] {
  const values = list.split(",").map((value) => value.trim());
  return values.map((value) => (name === "runtime" ? { runtime: value } : { knobs: { [name]: value } }));
}
