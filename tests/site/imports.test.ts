import { expect, test } from "vitest";
import { importsOf } from "../../src/components/editor/use-fold";

test.each([
  ["package a.b;\n\nimport a.B;\nimport static a.B.*;\n\n", "class C {}", 5],
  ["import a.*\r\nimport b.{C, D => E}\r\n", "class C", 2],
  ["using System;\nusing Map = A.B<int, C>;\n", "using var file = Open();", 2],
  ["global using A;\nusing static B.C;\n", "using (var file = Open()) {}", 2],
])("%j is folded, and %j is not", (head, rest, lineCount) => {
  expect(importsOf(head + rest)).toEqual({ lineCount, importCount: 2, end: head.length });
});

test.each([
  "import a.B;\nclass C {}",
  "// Why\nimport a.B;\nimport a.C;\nclass C {}",
  "import a.B;\nimport a.C; class C {}\n",
  "import a.B;\nimport a.C;\n",
  "",
])("nothing is folded in %j", (source) => expect(importsOf(source)).toBeUndefined());
