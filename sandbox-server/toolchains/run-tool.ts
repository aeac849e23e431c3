import { execFile } from "node:child_process";
import { basename } from "node:path";
import { promisify } from "node:util";
import { never, within } from "../within";

/** The limit on each step of setting up. A slow connection needs most of it for an SDK. */
export const SETUP_SECONDS = 3600;
const QUERY_SECONDS = 60;

interface ToolOptions {
  cwd?: string;
  /** Laid over this process's environment. An undefined value removes the variable. */
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

/** Runs a trusted set-up step, with no jail. Gives all that it printed, or rejects with that. */
export async function runTool(
  program: string,
  args: string[],
  { cwd, env, signal = never() }: ToolOptions = {},
): Promise<string> {
  // It is slow to load, and most starts have nothing to set up.
  const { execa } = await import("execa");
  const name = basename(program);
  const options = { cwd, env, stdin: "ignore", all: true, stripFinalNewline: false, reject: false } as const;
  // By itself, execa would also wait for any child of the tool that keeps its output open.
  const ended = await within(name, SETUP_SECONDS, signal, async (cancelSignal) =>
    execa(program, args, { ...options, cancelSignal }),
  );
  if (!ended.failed) return ended.all;
  if (ended.code) throw new Error(`Could not start ${program}: ${ended.originalMessage}`, { cause: ended });
  const ending = ended.signal ? `was ended by ${ended.signal}` : `failed with exit code ${ended.exitCode}`;
  throw new Error(`${name} ${ending}:\n${ended.all.trim()}`);
}

/** Asks a program what it answers at once, such as its version. `env` is its whole environment. */
export async function queryTool(program: string, args: string[], env = process.env): Promise<string> {
  const { stdout, stderr } = await promisify(execFile)(program, args, { env, timeout: QUERY_SECONDS * 1000 });
  return stdout + stderr;
}
