import fc from "fast-check";
import { expect, it } from "vitest";
import { finalCode } from "../../sandbox-server/runtimes/dotnet/jit-log";

const listing = (method: string, tier: string, instruction: string) =>
  `; Assembly listing for method ${method} (${tier})\n; rbp based frame\n \nG_M000_IG01:\n       ${instruction}\n \n; Total bytes of code 1\n\n`;

const work = "B:Work():int:this";
const tiers = [
  listing(work, "Tier0", "call [B:Helper()]"),
  listing(work, "Tier1-OSR", "nop"),
  listing(work, "Instrumented Tier0", "call [B:Helper()]"),
  listing("B:Helper()", "Tier1", "ret"),
];
const final = listing(work, "Tier1", "mov rax, 0xD1FFAB1E");

it("picks the final tier wherever it lies, and leaves out a helper that it has inlined", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...tiers, final], { minLength: 5 }), (sections) => {
      expect(finalCode(sections.join(""), "B:Work")).toBe(
        `; ${work} (Tier1)\nIG01:\n       mov rax, <address>\n; Total bytes of code 1`,
      );
    }),
    { seed: 1 },
  );
});

it("says so when the final listing is missing or cut short", () => {
  fc.assert(
    fc.property(fc.nat(final.indexOf("; Total")), (length) => {
      expect(finalCode(tiers.join("") + final.slice(0, length), "B:Work")).toMatch(
        /^; This is not the final.*Tier1-OSR/s,
      );
    }),
    { seed: 1 },
  );
  expect(finalCode(final, "B:Other")).toBeUndefined();
});
