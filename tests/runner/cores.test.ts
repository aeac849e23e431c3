import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCores, splitCores } from "../../sandbox-server/runner/cores";

test("a list of cores is read as Linux writes it", () => {
  expect(parseCores("8,0-2,2\n")).toEqual([0, 1, 2, 8]);
  for (const bad of ["", "3-1", "1,", "-1", "a", "0-99999999999"]) expect(parseCores(bad)).toBeUndefined();
});

test("slots are equal and apart, and split no physical core while there are enough", () => {
  const property = fc.property(fc.integer({ min: 1, max: 32 }), fc.nat(), (physical, pick) => {
    const cores = Array.from({ length: 2 * physical }, (_, core) => core);
    const siblings = (core) => [core % physical, (core % physical) + physical];
    const count = 1 + (pick % cores.length);
    const slots = splitCores(cores, count, siblings);

    expect(slots.map(({ length }) => length)).toEqual(Array(count).fill(slots[0].length));
    expect(new Set(slots.flat()).size).toBe(count * Math.max(1, slots[0].length));
    if (count <= physical)
      for (const slot of slots) expect(new Set(slot.flatMap(siblings))).toEqual(new Set(slot));
  });
  fc.assert(property, { seed: 1 });
});
