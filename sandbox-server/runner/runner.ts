import type { RunEvent } from "../../src/core/events";
import type { RunRequest } from "../../src/core/request";
import type { RunOutcome, Result } from "../../src/core/result";
import type { Language } from "../../src/core/languages";
import type { RuntimeId } from "../../src/core/runtimes";
import { requestedSetups } from "../../src/core/setup";
import type { Adapter, Benchmarks, PlainProgram } from "./adapter";
import { checkChosenMethods } from "./chosen-methods";
import { compileAll, type Compiled } from "./compile";
import { contextOf } from "./context";
import { Deadline, timeLimitSeconds } from "./deadline";
import { measure } from "./measure";
import { runPlainProgram } from "./plain-program";
import { planCases } from "./plan";
import { Report } from "./report";
import { failed, RunError, tooManyCases } from "./run-error";
import { RunScope, type Surroundings } from "./run-scope";

export interface RunnerDependencies extends Surroundings {
  isolated: boolean;
  /** What the processes of one run may hold together. */
  memoryBytes: number;
  adapterFor(language: Language): Adapter;
  /** Throws a RunError, with the command that installs it, when the runtime is absent. */
  requireInstalled(runtime: RuntimeId, language: Language): Promise<void>;
}

export interface RunOptions {
  signal: AbortSignal;
  emit(event: RunEvent): void;
  /** Gets the details of a fault of the server's own. */
  onFault?(error: unknown): void;
}

/** One request in, a stream of events out, with `done` last and exactly once. It never rejects. */
export async function run(
  request: RunRequest,
  { signal, emit, onFault = console.error }: RunOptions,
  dependencies: RunnerDependencies,
): Promise<Result> {
  const report = new Report(emit, dependencies.limits);
  const context = contextOf(request, dependencies.isolated);
  report.emit({ type: "started", context });

  async function withTheMachine(): Promise<RunOutcome> {
    // A harness that is not built yet is no fault of the reader's, so the clock starts after it.
    for (const { runtime } of requestedSetups(request))
      await dependencies.adapterFor(request.language).build(runtime, () => {}, signal);
    const deadline = new Deadline(timeLimitSeconds(context.preset, 0, dependencies.limits));
    const scope = new RunScope(dependencies, report, deadline, signal);
    try {
      return await execute(request, scope, dependencies);
    } finally {
      await scope.close();
    }
  }

  try {
    // A runtime that is absent is refused before the wait for the machine.
    for (const { runtime } of requestedSetups(request)) await dependencies.requireInstalled(runtime, request.language);
    return report.end(await dependencies.cpu.run(withTheMachine, signal, () => report.phase("waiting")));
  } catch (error) {
    if (signal.aborted) return report.end({ status: "cancelled", message: "The run was stopped." });
    if (error instanceof RunError) return report.end(error.outcome);
    // The details may hold paths of the host, so they are for the operator.
    onFault(error);
    const message = "The sandbox itself failed; your code is not to blame. The server's log has the details.";
    return report.end({ status: "failed", fault: "server", message });
  }
}

async function execute(request: RunRequest, scope: RunScope, dependencies: RunnerDependencies): Promise<RunOutcome> {
  const compiled = await compileAll(request, dependencies.adapterFor(request.language), scope);
  const plain = compiled.filter((item): item is Compiled<PlainProgram> => item.program.kind === "plain");
  const benchmarks = compiled.filter(
    (item): item is Compiled<Benchmarks> => item.program.kind === "benchmarks",
  );
  if (plain.length > 0 && benchmarks.length > 0)
    throw failed("A benchmark cannot be compared with a plain program.");
  checkChosenMethods(
    request.methods ?? [],
    benchmarks.flatMap(({ program }) => program.methods),
  );

  const cases = benchmarks.flatMap(({ series, program }) =>
    program.cases.map((item) => ({
      ...item,
      info: { ...item.info, ...joinSeries(series, item.info.series) },
    })),
  );
  if (cases.length > scope.limits.cases) throw tooManyCases(cases.length, scope.limits);
  const preset = request.preset ?? "quick";
  scope.deadline.reset(timeLimitSeconds(preset, cases.length, scope.limits));

  const versions = Object.fromEntries(compiled.flatMap(({ program }) => Object.entries(program.versions)));
  const flags = sharedFlags([
    ...cases.map(({ info }) => info.flags ?? []),
    ...plain.map(({ program }) => program.flags),
  ]);
  scope.report.emit({ type: "method", method: { engine: compiled[0]?.program.engine, versions, flags } });

  if (request.goal === "inspect") return inspect(benchmarks, scope);
  if (plain.length > 0) {
    const endings: RunOutcome[] = [];
    for (const { program, series } of plain) endings.push(await runPlainProgram(program, series, scope));
    return endings.find(({ status }) => status !== "ok") ?? { status: "ok" };
  }

  const plan = planCases(cases, preset, {
    seconds: scope.deadline.seconds,
    memoryBytes: dependencies.memoryBytes,
  });
  for (const note of plan.notes) scope.report.note(note);
  scope.report.emit({ type: "method", method: { schedule: plan.cases[0]?.info.schedule } });
  scope.report.emit({ type: "cases", cases: plan.cases.map(({ info }) => info) });
  return measure(plan.cases, scope);
}

async function inspect(benchmarks: Compiled<Benchmarks>[], scope: RunScope): Promise<RunOutcome> {
  if (benchmarks.length === 0)
    throw failed("Only benchmark methods can be inspected, and this is a plain program.");
  scope.report.phase("inspecting");
  for (const { series, program } of benchmarks) {
    for await (const found of program.inspect(scope)) {
      scope.signal.throwIfAborted();
      scope.report.inspected({ ...found, ...joinSeries(series, found.series) });
    }
  }
  return { status: "ok" };
}

/** A comparison's series, and within it a job that the source itself declares. */
function joinSeries(...names: (string | undefined)[]): { series?: string } {
  const series = names.filter((name) => name !== undefined).join(", ");
  return series ? { series } : {};
}

function sharedFlags([first = [], ...others]: string[][]): string[] {
  return first.filter((flag) => others.every((flags) => flags.includes(flag)));
}
