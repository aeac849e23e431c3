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

/** `references` is what the project file says of its harness. */
export function dotnetLayout(plan: ProjectPlan, references: string): Layout {
  const { name, source, code, runtime } = plan;
  const version = runtime.replace("dotnet-", "");
  const profile = { commandName: "Project", environmentVariables: environmentOf(plan) };
  return {
    files: {
      [`${name}.cs`]: withClass(mainText(source), code),
      [`${name}.csproj`]: fill(plan, "project.csproj.template", {
        // It outranks a Main or top-level statements in the example, which do not run in the sandbox either.
        startup: hasBenchmarkAttribute(code) ? "Benchbook.Start" : "",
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
    .map((name) => `global using ${name};`)
    .join("\n");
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
