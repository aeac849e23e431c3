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
function answerOf(filter: Buffer, convention: number, number: number): string {
  for (let at = 0, loaded = 0; ; at += 8) {
    const [code, operand] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (code === 0x06) return answers[operand];
    if (code === 0x20) loaded = [number, convention][operand / 4];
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
    expect(expected).toHaveLength(22);
    expect(answered("refused", conventions[arch])).toEqual(expected.sort((a, b) => a - b));
    expect(answered("allowed", conventions[arch])).toHaveLength(1000 - 22);
    expect(answered("refused", conventions[arch], 0x40000000)).toEqual(numbers);
    for (const other of [conventions.i386, conventions.arm])
      expect(answered("refused", other)).toEqual(numbers);
  },
);

test("there is no jail on a processor that has no filter", () => {
  expect(() => systemCallFilter("riscv64")).toThrow("this machine is riscv64");
});
