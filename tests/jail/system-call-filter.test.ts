import { expect, test } from "vitest";
import { systemCallFilter } from "../../sandbox-server/jail/system-call-filter";
import { callsToRefuse } from "./kernel-numbers";

/** As linux/audit.h makes them: the ELF machine, with a bit for little-endian and one for 64 bits. */
const conventions = {
  x64: 0xc0000000 + 62,
  arm64: 0xc0000000 + 183,
  i386: 0x40000000 + 3,
  arm: 0x40000000 + 40,
};
const answers = { 0x7fff0000: "allowed", 0x00050001: "refused" };

/** Runs a classic BPF program as the kernel would, so that the other processor's filter is tested too. */
function answerOf(filter: Buffer, convention: number, number: number, flags = 0, length = 0): string {
  for (let at = 0, loaded = 0; ; at += 8) {
    const [code, operand] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (code === 0x06) return answers[operand];
    if (code === 0x20)
      loaded = {
        0: number,
        4: convention,
        24: length % 2 ** 32,
        28: Math.floor(length / 2 ** 32),
        40: flags,
      }[operand];
    else if (code === 0x54) loaded &= operand;
    else at += 8 * filter[at + ({ 0x15: loaded === operand, 0x35: loaded >= operand }[code] ? 2 : 3)];
  }
}

test.each(["x64", "arm64"] as const)(
  "on %s the filter refuses the kernel's numbers, and no others",
  (arch) => {
    const filter = systemCallFilter(arch);
    const numbers = Array.from({ length: 1000 }, (_, number) => number);
    const answered = (answer: string, convention: number, offset = 0) =>
      numbers.filter((number) => answerOf(filter, convention, offset + number) === answer);

    const expected = callsToRefuse(arch).map(([, number]) => number);
    expect(expected).toHaveLength(25);
    expect(answered("refused", conventions[arch])).toEqual(expected.sort((a, b) => a - b));
    expect(answered("allowed", conventions[arch])).toHaveLength(1000 - 25);
    expect(answered("refused", conventions[arch], 0x40000000)).toEqual(numbers);
    for (const other of [conventions.i386, conventions.arm])
      expect(answered("refused", other)).toEqual(numbers);
  },
);

test.each([
  ["x64", 9],
  ["arm64", 222],
] as const)("on %s the filter refuses only those mappings that are shared and anonymous", (arch, mmap) => {
  const [shared, own, sharedValidate, anonymous, populate] = [1, 2, 3, 0x20, 0x8000];
  const answerTo = (flags: number) => answerOf(systemCallFilter(arch), conventions[arch], mmap, flags);
  for (const flags of [shared, own, own | anonymous]) expect(answerTo(flags)).toBe("allowed");
  for (const flags of [shared, sharedValidate, shared | populate])
    expect(answerTo(flags | anonymous)).toBe("refused");

  const whereNeeded = [2 ** 22, 2 ** 22 + 1, 2 ** 32].map((length) =>
    answerOf(systemCallFilter(arch, true), conventions[arch], mmap, shared | anonymous, length),
  );
  expect(whereNeeded).toEqual(["allowed", "refused", "refused"]);
});

test("there is no jail on a processor that has no filter", () => {
  expect(() => systemCallFilter("riscv64")).toThrow("this machine is riscv64");
});
