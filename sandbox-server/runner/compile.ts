import type { RunRequest } from "../../src/core/request";
import type { Diagnostic } from "../../src/core/result";
import { requestedSetups, setupOf } from "../../src/core/setup";
import { mainText, sameSource } from "../../src/core/source";
import { sourceSizeProblem } from "../limits";
import type { Adapter, Benchmarks, PlainProgram } from "./adapter";
import { failed, RunError } from "./run-error";
import type { RunScope } from "./run-scope";

export interface Compiled<Program = Benchmarks | PlainProgram> {
  series?: string;
  program: Program;
}

/** Compiles each series of a request, and throws unless all of them can run. */
export async function compileAll(
  request: RunRequest,
  adapter: Adapter,
  scope: RunScope,
): Promise<Compiled[]> {
  const { report, limits } = scope;
  report.phase("compiling");
  const compiled: Compiled[] = [];
  const reported = new Set<string>();
  for (const { series, ...setup } of requestedSetups(request)) {
    const tooLarge = sourceSizeProblem(setup.source, limits);
    if (tooLarge) throw failed(tooLarge);
    if (mainText(setup.source).trim() === "")
      throw cannotRun("The source is empty. Write a benchmark or a main method.");

    const { diagnostics, notes, program } = await adapter.compile(
      { language: request.language, methods: request.methods, ...setup },
      scope,
    );
    scope.signal.throwIfAborted();
    const own = sameSource(setup.source, setupOf(request).source) ? {} : { series };
    // Series that share a source would repeat each other.
    const fresh = diagnostics
      .map((item) => ({ ...item, ...own }))
      .filter((item) => !reported.has(JSON.stringify(item)));
    for (const item of fresh) reported.add(JSON.stringify(item));
    if (fresh.length > 0) report.emit({ type: "diagnostics", diagnostics: fresh });
    for (const note of notes) report.note(note);

    if (!program) throw cannotRun(whyNot(diagnostics, series));
    compiled.push({ series, program });
  }
  return compiled;
}

function cannotRun(message: string): RunError {
  return new RunError({ status: "compile-error", message });
}

function whyNot(diagnostics: Diagnostic[], series: string | undefined): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  if (errors === 0) return "There is nothing to run: the source has no benchmark method and no main method.";
  const where = series === undefined ? "" : ` for ${series}`;
  return `The source does not compile${where}: ${errors === 1 ? "1 error" : `${errors} errors`}.`;
}
