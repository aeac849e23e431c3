/** Gives Java what the sandbox supplies: see JavaBuild.java. */
import { hasBenchmarkAnnotation, topLevelOf } from "../../../../src/core/code-text";
import { DEFAULT_PACKAGE, mavenProject, qualified } from "../../../../src/core/export/project/maven";
import type { Layout, ProjectPlan } from "../../../../src/core/export/project/project";
import { mainText } from "../../../../src/core/source";

/** Since JDK 23, javac runs no annotation processor unless it is told to. */
const JMH_PROCESSOR = ["-processor", "org.openjdk.jmh.generators.BenchmarkProcessor"];

export default function javaProject(plan: ProjectPlan): Layout {
  const { code, name } = plan;
  const source = mainText(plan.source);
  const own = /^\s*package\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(code);
  const isBenchmark = hasBenchmarkAnnotation(code);
  const home = own?.[1] ?? (isBenchmark ? DEFAULT_PACKAGE : undefined);
  const head = own ? source.slice(0, own[0].length) : home && `package ${home};`;
  const text = [head && `${head}\n`, importLines(plan), source.slice(own?.[0].length)]
    .filter(Boolean)
    .join("\n");

  const main = /\bvoid\s+main\s*\(/.exec(code);
  const around = main ? typesAround(code, main.index) : [];
  const publicType = /\bpublic\s+(?:[a-z-]+\s+){0,3}?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;
  // Methods with no class around them get one that is named after the file.
  const isCompact = main !== null && around.length === 0;
  const ownName = /^[A-Z]\w*$/.test(name) && !new RegExp(`\\b${name}\\b`).test(code) ? name : "Main";
  const file = isCompact ? ownName : (publicType.exec(topLevelOf(code))?.[1] ?? around[0] ?? ownName);
  return mavenProject(plan, {
    path: `src/main/java/${qualified(home, file).replaceAll(".", "/")}.java`,
    text,
    mainClass: main && !isBenchmark ? qualified(home, around.join("$") || file) : undefined,
    javacOptions: JMH_PROCESSOR,
  });
}

function importLines({ code, imports }: ProjectPlan): string {
  const written = [...code.matchAll(/\bimport\s+([\w.]+\.\*)/g)].map(([, each = ""]) => each);
  // Beside a wildcard such as java.awt.*, ours from the JDK would make the reader's names ambiguous.
  const hasForeign = written.some((each) => !each.startsWith("org.openjdk.jmh.") && !imports.includes(each));
  return imports
    .filter((each) => !written.includes(each) && !(hasForeign && each.startsWith("java.")))
    .map((each) => `import ${each};\n`)
    .join("");
}

/** The names of the types around a position, outermost first. */
function typesAround(code: string, position: number): string[] {
  const open: (string | undefined)[] = [];
  let declared: string | undefined;
  const tokens = /(?<![.\w$])(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|[{}]/gu;
  for (const [token, name] of code.slice(0, position).matchAll(tokens)) {
    if (token === "{") open.push(declared);
    if (token === "}") open.pop();
    declared = name;
  }
  return open.filter((name) => name !== undefined);
}
