/** What both kinds of project share. They give C# what the sandbox supplies: see SuppliedImports.cs and LooseMembers.cs. */
import { hasBenchmarkAttribute, topLevelOf } from "../../../../src/core/code-text";
import { fill, type Layout, type ProjectPlan } from "../../../../src/core/export/project/project";
import { isMono } from "../../../../src/core/runtimes";
import { mainText } from "../../../../src/core/source";
import { knobVariables, promptTiering, type Variables } from "../variables.mjs";

export const configurationOf = ({ knobs }: ProjectPlan): string =>
  knobs.configuration === "debug" ? "Debug" : "Release";

/** A plain program may still borrow a helper of the harness. */
export const needsHarness = (code: string): boolean =>
  hasBenchmarkAttribute(code) ||
  /\b(BenchmarkDotNet|Perfolizer|Consumer|DeadCodeEliminationHelper)\b/.test(code);

/** Whether a call of the runner has more than types and Main's `args`. The sandbox asks the compiler: see Submission.cs. */
export function configuresInMain(code: string): boolean {
  if (!/\bBenchmark(Runner|Switcher)\b/.test(code)) return false;
  const calls = code.matchAll(
    /(?:(?<!Task\s{0,9})\.)\s*Run(?:All|AllJoined)?\s*(?:<[^(;]{1,200}>)?\s*\(([^;]{0,500})/g,
  );
  const harmless =
    /typeof\s*\([^)]*\)(\s*\.\s*Assembly)?|\bAssembly\s*\.\s*\w+|\b(args|null|new|Type)\b|\w+\s*:/g;
  return [...calls].some(([, given = ""]) => /\w|\[\s*"/.test(given.replace(harmless, "")));
}

/** `references` is what the project file says of its harness. `startsItself` leaves the start to the example's Main. */
export function dotnetLayout(plan: ProjectPlan, references: string, startsItself = false): Layout {
  const { name, source, code, runtime } = plan;
  const version = runtime.replace("dotnet-", "");
  const profile = { commandName: "Project", environmentVariables: environmentOf(plan) };
  return {
    files: {
      [`${name}.cs`]: withClass(mainText(source), code),
      [`${name}.csproj`]: fill(plan, "project.csproj.template", {
        // It outranks a Main or top-level statements in the example.
        startup: hasBenchmarkAttribute(code) && !startsItself ? "Benchbook.Start" : "",
        references,
      }),
      "Directory.Build.props": fill(plan, "Directory.Build.props.template", {
        configuration: configurationOf(plan),
        target: fill(plan, `${isMono(runtime) ? "mono" : "net"}-target.xml.template`, {
          version,
        }).trimEnd(),
      }),
      "Properties/launchSettings.json": `${JSON.stringify({ profiles: { [name]: profile } }, null, 2)}\n`,
      "Benchbook/Imports.cs": fill(plan, "Imports.cs.template", { imports: importLines(plan) }),
      "Benchbook/Chart.cs": fill(plan, "Chart.cs"),
    },
    needs: isMono(runtime)
      ? "the .NET 10 SDK and Mono 6. Unless Mono lies in `/usr`, set `MONO_PREFIX` to its folder"
      : `the .NET ${version} SDK`,
    command: "dotnet run",
    guide: [
      `\`${name}.cs\` is the example, and \`Benchbook/Imports.cs\` holds the imports that Benchbook supplies.`,
      "`Properties/launchSettings.json` holds the knobs, as environment variables that `dotnet run` sets.",
    ],
    notes: [],
  };
}

function environmentOf({ runtime, knobs, code }: ProjectPlan): Variables {
  const isSteady =
    hasBenchmarkAttribute(code) && !isMono(runtime) && !/\b(ColdStart|DryJob|Job\.Dry)\b/.test(code);
  return { ...(isSteady && promptTiering), ...knobVariables(runtime, knobs) };
}

function importLines({ imports, code, runtime }: ProjectPlan): string {
  const hasHarness = needsHarness(code);
  return imports
    .filter((name) => hasHarness || !/^(BenchmarkDotNet|Perfolizer)\./.test(name))
    .filter((name) => !(isMono(runtime) && name.includes("Intrinsics")))
    .concat(aliasesFor(code))
    .map((name) => `global using ${name};`)
    .join("\n");
}

/** Library types that share their name with one in a namespace that we import. */
const namesakes = {
  Timer: ["System.Timers", "System.Threading"],
  Aes: ["System.Security.Cryptography", "System.Runtime.Intrinsics.X86", "System.Runtime.Intrinsics.Arm"],
};

/** As in the sandbox, the namespace that the source itself imports wins. */
function aliasesFor(code: string): string[] {
  const written = [...code.matchAll(/\busing\s+([\w.]+)\s*;/g)].map(([, name]) => name);
  return Object.entries(namesakes).flatMap(([type, homes]) => {
    const [home, ...others] = homes.filter((name) => written.includes(name));
    const isDeclared = new RegExp(`\\b(class|struct|record|enum|interface|using)\\s+${type}\\b`).test(code);
    return home && others.length === 0 && !isDeclared ? [`${type} = ${home}.${type}`] : [];
  });
}

/** Puts a class around benchmark methods, or a Main, that came without one. No line moves. */
function withClass(source: string, code: string): string {
  const topLevel = topLevelOf(code);
  const isLooseMain =
    /\bstatic\b[^;{}()]{1,80}\bMain\s*\(/.test(topLevel) && code.match(/\bMain\b/g)?.length === 1;
  const wanted = hasBenchmarkAttribute(topLevel) ? "Benchmarks" : isLooseMain ? "Program" : undefined;
  if (!wanted) return source;
  const name = new RegExp(`\\b${wanted}\\b`).test(code) ? `Loose${wanted}` : wanted;
  const start = /^(?:\s*(?:global\s+)?(?:using|namespace)\s[^;{]*;)*\s*/.exec(code)?.[0].length;
  return `${source.slice(0, start)}public class ${name} { ${source.slice(start).trimEnd()}\n}\n`;
}
