import { expect, test } from "vitest";
import { exported } from "./unpack";

test.each([
  ["A.java", "class A { @Benchmark Future<?> f() { return null; } }", /JMH does not/],
  ["A.scala", "class A { @Benchmark def f() = pool.submit(task) }", /JMH does not/],
  ["A.java", "class A { @Benchmark void f() {} void main() { new Runner(options).run(); } }", /main method/],
  ["A.java", "class A { @Benchmark void f() {} /* Future, Runner */ }", /^$/],
])("a project says where plain JMH measures something else: %s %s", (fileName, source, note) => {
  expect(exported(fileName, source).notes.join()).toMatch(note);
});
