import { expect, test } from "vitest";
import { correctChoices } from "../../src/core/rooms/answer";
import { benchmarkMethods } from "../../src/core/rooms/choices";
import { around, caseOf, resultOf } from "./cases";

test.each([
  [
    "java",
    `@BenchmarkMode(Mode.AverageTime) class A {
       // @Benchmark void retired() {}
       String text = "@Benchmark void quoted()";
       @Setup public void prepare() {}
       @Benchmark @Fork(value = 1, jvmArgs = {"-Xint)"}) public List<int[]> one(Blackhole hole) {}
       @org.openjdk.jmh.annotations.Benchmark
       public int two () {} }`,
  ],
  [
    "csharp",
    `[BenchmarkCategory("x")] class A {
       /* [Benchmark] void Retired() {} */
       string raw = """
         [Benchmark] void Quoted()
         """;
       [Benchmark(Baseline = true), Arguments(new[] { 1 })] public (int, int[]) one(int[] a) => (1, a);
       string drive = @"C:\\"; [Arguments(1), Benchmark] public async Task<int> two(int a) {} }`,
  ],
  ["scala", "class A:\n  @Benchmark def one: Int = sum(1)\n  def other() = 1\n  @Benchmark\n  def two() = 2"],
])("the methods of %s source are found", (language, source) => {
  expect(benchmarkMethods(language, source)).toEqual(["one", "two"]);
});

const choices = ["a", "b", "c", "No difference"];
const race = (means, rest = {}) => means.map((mean, index) => caseOf(choices[index], around(mean), rest));

test.each([
  ["a clear winner", race([30, 10, 30]), [1]],
  ["a draw", race([10, 10, 10]), [3]],
  ["a draw for first place", race([10, 10, 30]), [0, 1]],
  ["the most throughput", race([30, 10, 10], { mode: "thrpt" }), [0]],
  [
    "a winner that depends on a parameter",
    [...race([10, 30], { params: { n: "1" } }), ...race([30, 10], { params: { n: "2" } })],
    [],
  ],
])("among methods, %s", (_name, cases, correct) => {
  expect(correctChoices({ choices }, resultOf(cases))).toEqual(correct);
  expect(correctChoices({ choices }, resultOf(cases, { preset: "smoke" }))).toEqual([]);
});

test("the book's answer counts only where its claim holds", () => {
  const question = {
    choices: ["No", "Yes"],
    answer: { choice: "Yes", claim: { text: "", of: "a", over: "b", atLeast: 2 } },
  };
  expect(correctChoices(question, resultOf(race([50, 10])))).toEqual([1]);
  expect(correctChoices(question, resultOf(race([10, 10])))).toEqual([]);
});
