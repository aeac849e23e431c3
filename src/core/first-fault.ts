import { z } from "zod";

export interface Fault {
  /** The innermost schema that refuses the value. */
  schema: z.core.$ZodType;
  value: unknown;
  path: (string | number)[];
}

/**
 * Finds the first wrong value inside objects and arrays, and stops there. Zod would go on: for a million
 * wrong samples it builds a million issues, and then overflows the stack. A container's own rules, such as
 * its length, are left to zod.
 */
export function firstFault(schema: z.core.$ZodType, value: unknown): Fault | undefined {
  if (schema instanceof z.ZodOptional && value !== undefined) return firstFault(schema.unwrap(), value);
  if (schema instanceof z.ZodArray && Array.isArray(value)) return faultInArray(schema, value);
  if (schema instanceof z.ZodObject && isObject(value)) {
    for (const [key, field] of Object.entries(schema.shape)) {
      const fault = firstFault(field, value[key]);
      if (fault) return under(key, fault);
    }
    return undefined;
  }
  if (schema instanceof z.ZodDiscriminatedUnion && isObject(value)) {
    const key = schema.def.discriminator;
    const option = schema.options.find(
      (each) => each instanceof z.ZodObject && z.validate(each.shape[key], value[key]),
    );
    if (option) return firstFault(option, value);
  }
  return z.validate(schema, value) ? undefined : { schema, value, path: [] };
}

const SLICE = 1000;

function faultInArray(schema: z.ZodArray, items: unknown[]): Fault | undefined {
  const { element } = schema;
  for (let start = 0; start < items.length; start += SLICE) {
    const slice = items.slice(start, start + SLICE);
    // Zod checks a slice of samples ten times as fast as each by itself.
    if (element instanceof z.ZodNumber && z.validate(schema, slice)) continue;
    for (const [index, item] of slice.entries()) {
      const fault = firstFault(element, item);
      if (fault) return under(start + index, fault);
    }
  }
  return undefined;
}

const under = (key: string | number, fault: Fault): Fault => ({ ...fault, path: [key, ...fault.path] });

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
