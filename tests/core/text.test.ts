import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOf, topLevelOf } from "../../src/core/code-text";
import { exactTextOf, textOf } from "../../src/core/import/text";

const encodings = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("text is the same in UTF-8 and UTF-16, and loses its byte order mark", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.constantFrom(...encodings), (text, encode) => {
      expect([textOf(encode(text)), exactTextOf(encode(text), "A.java")]).toEqual([text, text]);
    }),
    { seed: 3, examples: [["\ufffd", encodings[0]]] },
  );
});

test("a damaged log is still read", () => {
  expect(textOf(Buffer.from("5 µs", "latin1"))).toBe("5 \ufffds");
});

test.each([
  ["Latin-1", Buffer.from('"Größe"', "latin1")],
  ["UTF-16 with no byte order mark", Buffer.from("class A {}", "utf16le")],
  ["UTF-16 that is cut short", encodings[2]("class A {}").subarray(0, -1)],
])("a source in %s is refused by its name", (_, bytes) => {
  expect(() => exactTextOf(bytes, "A.java")).toThrow("A.java is not UTF-8 text");
});

test("comments and literals are blanked, and no position moves", () => {
  const code = fc.constantFrom("a", "{", "}", "1:", "\n");
  const hidden = fc.constantFrom('"\\"{"', "'}'", "'\"'", '@"C:\\"', '"""\n"{\n"""', '/* "\n */', "// ' {\n");
  const pieces = fc.oneof(
    code.map((text) => [text, text]),
    hidden.map((text) => [`${text};`, `${text.replace(/./g, " ")};`]),
  );
  fc.assert(
    fc.property(fc.array(pieces), (pairs) => {
      const [source, expected] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(""));
      expect(codeOf(source)).toBe(expected);
      expect(topLevelOf(expected)).toHaveLength(source.length);
    }),
    { seed: 3 },
  );
});
