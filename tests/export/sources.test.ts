import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { promptTiering } from "../../sandbox-server/runtimes/dotnet/environment";
import {
  HARNESS_NAMESPACES,
  SYSTEM_NAMESPACES,
  withClass,
} from "../../src/core/export/project/csharp-source";
import { PROMPT_TIERING } from "../../src/core/export/project/dotnet";
import {
  javaSource,
  JDK_PACKAGES,
  JMH_PACKAGES,
  scalaSource,
} from "../../src/core/export/project/jvm-source";
import { findExamples } from "../../src/examples/load-examples";
import { exported } from "./unpack";

const read = (file) => readFileSync(`sandbox-server/runtimes/${file}`, "utf8");
const namesIn = (file, from, to) =>
  [
    ...read(file)
      .split(from)[1]
      .split(to)[0]
      .matchAll(/"([\w.]+)"/g),
  ].map(([, name]) => name);

test("a project gets what the sandbox supplies", () => {
  expect(["Benchbook", ...HARNESS_NAMESPACES, ...SYSTEM_NAMESPACES]).toEqual(
    namesIn("dotnet/compiler/SuppliedImports.cs", "Namespaces =", "];"),
  );
  const compiler = "jvm/compiler/benchbook/compiler";
  expect([...JMH_PACKAGES, ...JDK_PACKAGES]).toEqual(
    namesIn(`${compiler}/ReaderSource.java`, "HARNESS_PACKAGES =", "String text"),
  );
  const [, ...scala] = /IMPORTS = "(.*)"\s+\+ "(.*)";/.exec(read(`${compiler}/ScalaCompiler.java`));
  expect(exported("A.scala", "").files["pom.xml"]).toContain(`-Yimports:${scala.join("")}<`);
  expect(PROMPT_TIERING).toEqual(promptTiering);
});

test.each([
  [
    "// public class No\nclass A { public static class B {} }\npublic final class C { @Benchmark void m() {} }",
    "bench/C.java",
    undefined,
  ],
  [
    '/* x */ package a.b;\nclass A { String s = "}"; Object o = A.class; static class B { static void main() {} } }',
    "a/b/A.java",
    "a.b.A$B",
  ],
  ["record P(int x) {}\nvoid main() { char c = '{'; } // @Benchmark", "Given.java", "Given"],
])("Java is filed and started by its structure: %s", (source, path, mainClass) => {
  expect(javaSource(source, "Given")).toMatchObject({ path, mainClass });
});

test("beside a foreign wildcard, Java gets none of ours from the JDK", () => {
  expect(javaSource("import java.awt.*; class A {}", "A").text).not.toContain("java.util");
});

test.each([
  ["package p\n@main def go() = ()", "p.go"],
  ["object A\nobject B:\n  def main(args: Array[String]) = ()", "B"],
])("Scala is started by its main: %s", (source, mainClass) => {
  expect(scalaSource(source, "A").mainClass).toBe(mainClass);
});

test("C# gets a class only where it lacks one", () => {
  expect(withClass("using System;\nstatic void Main() { }")).toBe(
    "using System;\npublic class Program { static void Main() { }\n}\n",
  );
  for (const source of [
    "Main(); static void Main() { }",
    "// [Benchmark]\nclass A { [Benchmark] void B() { } }",
  ])
    expect(withClass(source)).toBe(source);
});

test("single shots keep the source's schedule", () => {
  const source = "@BenchmarkMode(Mode.SingleShotTime) public class A { @Benchmark public void b() {} }";
  const { files, notes } = exported("A.java", source, { preset: "quick" });
  expect([files["pom.xml"].includes("-wi="), notes.length]).toEqual([false, 1]);
});

test("a BenchmarkDotNet project has the package, knobs and schedule, and flags what has been retired", () => {
  const source =
    "// [CoreJob]\n[ClrJob, LegacyJitX86Job]\n[SimpleJob(targetCount: 3)]\npublic class A { [Benchmark] public void B() { } }";
  const knobs = { pgo: "off", configuration: "debug" };
  const { files, notes } = exported("../<A>.cs", source, {
    kind: "benchmarkdotnet",
    knobs,
    preset: "thorough",
  });
  expect(files["A.cs"]).toBe(source);
  expect(files["A.csproj"]).toContain('Include="BenchmarkDotNet"');
  expect(files["Properties/launchSettings.json"]).toContain('"DOTNET_TieredPGO": "0"');
  expect(files["Benchbook/Start.cs"]).toMatch(/WithLaunchCount\(3\)[^]*"Debug"/);
  expect(notes).toEqual(
    [/^Line 2: ClrJob is obsolete/, /^Line 3: targetCount .* iterationCount/, /do not build/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
  expect(files["README.md"]).toContain("Line 2: ClrJob");
});

test.each([
  ["Job.Default.WithTargetCount(3)", "Use WithIterationCount"],
  ["[DryCoreJob]", "Use [DryJob("],
  ["[SimpleJob(RuntimeMoniker.Net80)]", "TargetFrameworks"],
])("a BenchmarkDotNet project says what %s needs", (written, advice) => {
  const source = `${written} class A { [Benchmark] void B() { } }`;
  expect(exported("A.cs", source, { kind: "benchmarkdotnet" }).notes[0]).toContain(advice);
});

test("every example of the book is started as its recording was: by a harness, or by its main", async () => {
  const examples = await findExamples(["examples"]);
  expect(examples.length).toBeGreaterThan(100);
  for (const { folder, example } of examples) {
    const { result } = JSON.parse(readFileSync(`${folder}/recorded.json`, "utf8"));
    const { files } = exported(example.fileName, example.source);
    const hasHarness = "Benchbook/Start.cs" in files || /jmh\.Main/.test(files["pom.xml"] ?? "");
    expect([example.id, hasHarness]).toEqual([example.id, result.schedule !== undefined]);
  }
});
