/** Gives Scala what the sandbox supplies: see ScalaCompiler.java. */
import { hasBenchmarkAnnotation } from "../../../../src/core/code-text";
import { DEFAULT_PACKAGE, mavenProject, qualified } from "../../../../src/core/export/project/maven";
import { fill, type Layout, type ProjectPlan } from "../../../../src/core/export/project/project";
import { mainText } from "../../../../src/core/source";

export default function scalaProject(plan: ProjectPlan): Layout {
  const { code, name, imports } = plan;
  const packages = [...code.matchAll(/^[ \t]*package\s+(?!object\b)([\w.]+)/gm)].map(([, each]) => each);
  const isBenchmark = hasBenchmarkAnnotation(code);
  const head = isBenchmark && packages.length === 0 ? `package ${DEFAULT_PACKAGE}\n\n` : "";
  const main = isBenchmark ? undefined : mainIn(code);
  const path = `src/main/scala/${name}.scala`;
  return mavenProject(plan, {
    path,
    text: head + mainText(plan.source),
    mainClass: main && qualified(...packages, main),
    steps: fill(plan, "steps.xml.template", { path, imports: imports.join(",").replaceAll(".*", "") }),
  });
}

function mainIn(code: string): string | undefined {
  const start = /\bdef\s+main\s*\(|\bextends\s+App\b/.exec(code);
  const owner = start ? [...code.slice(0, start.index).matchAll(/^object\s+(\w+)/gm)].at(-1)?.[1] : undefined;
  return /@main\s+def\s+(\w+)/.exec(code)?.[1] ?? owner;
}
