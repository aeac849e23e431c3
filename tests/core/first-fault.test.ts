import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { firstFault } from "../../src/core/first-fault";

const item = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("counts"), values: z.array(z.int()) }),
  z.object({ kind: z.literal("name"), text: z.string().max(2).optional() }),
]);
const schema = z.object({ items: z.array(item).optional() });

test("it finds what zod finds first, and nothing in a valid value", () => {
  const anything = fc.oneof(fc.integer(), fc.constantFrom("a", "long", 1e99, 0.5, null, undefined, [], {}));
  const items = fc.record({
    kind: fc.constantFrom("counts", "name"),
    values: fc.oneof(fc.array(anything, { maxLength: 3 }), anything),
    text: anything,
  });
  fc.assert(
    fc.property(fc.record({ items: fc.array(items, { maxLength: 3 }) }), (value) => {
      expect(firstFault(schema, value)?.path).toEqual(schema.safeParse(value).error?.issues[0].path);
    }),
    { seed: 15, numRuns: 300 },
  );
});

test("it does not go on after the first wrong value", () => {
  const values = [...Array(1500).fill(1), 1e99];
  Object.defineProperty(values, 5000, { get: () => expect.unreachable() });
  expect(firstFault(schema, { items: [{ kind: "counts", values }] })).toMatchObject({
    path: ["items", 0, "values", 1500],
    value: 1e99,
  });
});
