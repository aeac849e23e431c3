import { z } from "zod";
import { completionSchema, type Completion } from "../../../src/core/request";
import { diagnosticSchema, type Diagnostic } from "../../../src/core/result";
import type { RuntimeId } from "../../../src/core/runtimes";
import { mainText, sourceOf, type Source, type SourceLocation } from "../../../src/core/source";
import type { AdapterServices, CompileRequest } from "../../runner/adapter";
import type { CompilerHost } from "../../runner/compiler-host";
import type { Toolchain } from "../../toolchains/toolchain";
import type { Host, Engine } from "../../runtimes/dotnet/build";
import { dotnetEnvironment } from "../../runtimes/dotnet/environment";

const codeSchema = z.object({
  kind: z.enum(["benchmarks", "plain"]),
  assembly: z.base64(),
  symbols: z.base64(),
});
/** The reader's compiled code. The server only passes it on. */
export type Code = z.infer<typeof codeSchema>;

const compiledSchema = z.object({
  diagnostics: z.array(diagnosticSchema),
  notes: z.array(z.string()),
  program: codeSchema.optional(),
});

/** Enough of the language that a reader's first source finds Roslyn's code loaded. */
const WARM_UP_SOURCE = `
  [MemoryDiagnoser] public class WarmUp {
    [Params(1, 2)] public int Size { get; set; }
    private readonly Dictionary<string, int[]> data = new();
    [GlobalSetup] public void Fill() => data[$"{Size}"] = Enumerable.Range(0, Size).Select(i => i * 2).ToArray();
    [Benchmark(Baseline = true)] public double Sum() {
      var sum = 0.0;
      foreach (var item in data["1"]) for (int i = 0; i < item; i++) sum += i > 1 ? Math.Sqrt(i) : new Random(42).Next();
      return sum;
    }
  }`;

const tuning = {
  // Roslyn ships precompiled. Compiling it again would cost more memory than it saves time.
  DOTNET_TieredCompilation: "0",
  DOTNET_gcConcurrent: "0",
  DOTNET_GCgen0size: (8 * 2 ** 20).toString(16),
  DOTNET_GCConserveMemory: "5",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
};

/** The server's side of compiler/Program.cs. */
export class Roslyn {
  private readonly host: CompilerHost;

  constructor(private readonly services: AdapterServices, sdk: Toolchain, host: Host, engines: Engine[]) {
    const command = {
      program: sdk.program,
      args: [
        host.assembly,
        host.roslynFolder,
        ...engines.flatMap(({ runtime, references }) => [runtime, references]),
      ],
      environment: { ...dotnetEnvironment(services.limits), ...tuning },
      mounts: [host.folder, ...engines.flatMap(({ folder, toolchain }) => [folder, ...toolchain.mounts])],
    };
    const warmUp = [[...opening("compile", { runtime: "dotnet-10", source: sourceOf(WARM_UP_SOURCE, "csharp") }), "release"]];
    this.host = services.compiler({ name: "C#", command, warmUp });
  }

  warm(signal: AbortSignal): Promise<void> {
    return this.host.warm(signal);
  }

  /** Ends it, once it has answered what it was asked before. */
  async retire(): Promise<void> {
    await this.check({ runtime: "dotnet-10", source: sourceOf("", "csharp") }, this.services.closing).finally(() => this.host.close());
  }

  async compile(request: CompileRequest, signal: AbortSignal): Promise<z.infer<typeof compiledSchema>> {
    const command = [...opening("compile", request), request.knobs.configuration ?? "release"];
    return compiledSchema.parse(await this.host.ask(command, signal));
  }

  async check(request: Submission, signal: AbortSignal): Promise<Diagnostic[]> {
    return z.array(diagnosticSchema).parse(await this.host.ask(opening("check", request), signal));
  }

  async complete(request: Submission, { line, column }: SourceLocation, signal: AbortSignal): Promise<Completion[]> {
    // No source is long enough to tell, and the host reads 32-bit numbers.
    const place = [line, column].map((number) => String(Math.min(number, 2 ** 30)));
    return z.array(completionSchema).parse(await this.host.ask([...opening("complete", request), ...place], signal));
  }
}

interface Submission {
  runtime: RuntimeId;
  source: Source;
}

function opening(verb: string, { runtime, source }: Submission): string[] {
  return [verb, runtime, Buffer.from(mainText(source)).toString("base64")];
}
