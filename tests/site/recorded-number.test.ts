import { expect, test } from "vitest";
import { recordedNumber } from "../../src/components/example/recorded-number";
import { caseOf, resultOf } from "./results";

const result = resultOf({
  cases: [
    caseOf({ name: "indexed", params: { size: "32" }, mean: 46.6 }),
    caseOf({ name: "indexed", params: { size: "1024" }, mean: 1199, allocatedBytes: 24 }),
    caseOf({ name: "forEach", params: { size: "1024" }, mean: 600, series: "JDK 21, heap=1g" }),
    caseOf({ name: "empty", mean: 0 }),
  ],
});

test("quotes a mean, an allocation or a ratio", () => {
  expect(recordedNumber(result, { of: "indexed, size=1024" })).toBe("1.20 µs/op");
  expect(recordedNumber(result, { of: "indexed, size=1024", value: "allocated" })).toBe("24 B");
  expect(recordedNumber(result, { of: "indexed, size=1024", over: "JDK 21" })).toBe("2.0");
  expect(recordedNumber(result, { of: "indexed, size=1024", over: "size=32" })).toBe("26");
});

test("refuses to guess", () => {
  expect(() => recordedNumber(result, { of: "indexed" })).toThrow(/several cases.*"indexed, size=32"/);
  expect(() => recordedNumber(result, { of: "index" })).toThrow("no case");
  expect(() => recordedNumber(result, { of: "forEach", value: "allocated" })).toThrow("no allocated value");
  expect(() => recordedNumber(result, { of: "forEach", over: "empty" })).toThrow("zero");
});
