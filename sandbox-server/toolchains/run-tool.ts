import spawn from "cross-spawn";
import { basename } from "node:path";

interface ToolOptions {
  cwd?: string;
  /** Laid over this process's environment. An undefined value removes the variable. */
  env?: NodeJS.ProcessEnv;
}

/** Runs a trusted set-up step, with no jail and no limits. Gives all that it printed, or rejects with that. */
export function runTool(program: string, args: string[], { cwd, env }: ToolOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    // Unlike Node's own spawn, cross-spawn can start Windows' .cmd and .bat files, and quotes their arguments.
    const tool = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    let output = "";
    for (const stream of [tool.stdout, tool.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => (output += text));
    }

    const stop = () => tool.kill();
    process.once("exit", stop);
    tool.on("error", (cause) => reject(new Error(`Could not start ${program}: ${cause.message}`, { cause })));
    tool.on("close", (code, signal) => {
      process.off("exit", stop);
      if (code === 0) return resolve(output);
      const ending = signal ? `was ended by ${signal}` : `failed with exit code ${code}`;
      reject(new Error(`${basename(program)} ${ending}:\n${output.trim()}`));
    });
  });
}
