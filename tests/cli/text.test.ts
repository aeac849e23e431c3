import fc from "fast-check";
import { expect, test } from "vitest";
import { recordingText } from "../../sandbox-server/cli/commands/record/recording-file";
import { printable } from "../../sandbox-server/cli/output/terminal";

const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom("\x1b", "\x9b", "\r", "\n", "\\", "\u202e"), fc.string({ unit: "binary" })),
});

test("printable text holds nothing that a terminal obeys", () => {
  fc.assert(
    fc.property(anyText, (text) => !/(?![\t\n])[\p{Cc}\u202e]/u.test(printable(text))),
    { seed: 1 },
  );
  expect(printable("größe\t1 µs\r\n")).toBe("größe\t1 µs\n");
});

test("making JSON printable changes no value", () => {
  fc.assert(
    fc.property(anyText, (text) => JSON.parse(printable(JSON.stringify(text))) === text),
    { seed: 1 },
  );
});

test("a recording's layout is the same JSON", () => {
  const value = fc.anything({ values: [fc.integer(), anyText, fc.constantFrom(null, true, undefined)] });
  const property = fc.property(fc.record({ result: value }), (recording) => {
    expect(JSON.stringify(JSON.parse(recordingText(recording)))).toBe(JSON.stringify(recording));
  });
  fc.assert(property, { seed: 1 });
});

test("a recording keeps six digits of a fraction, and every digit of a whole number", () => {
  expect(JSON.parse(recordingText({ samples: [1 / 3, 16_777_217_000] })).samples).toEqual([
    0.333333, 16_777_217_000,
  ]);
});
