import { z } from "zod";
import { firstFault } from "../first-fault";
import { ImportProblem } from "./reading";

/** JSON has no NaN. JMH writes "NaN" or "+INF" in its place, and BenchmarkDotNet "". */
export type JsonNumber = number | string | null | undefined;

export const isJsonNumber = (value: unknown): value is JsonNumber =>
  typeof value === "number" || typeof value === "string" || value === null || value === undefined;

export const numberSchema = z.custom<JsonNumber>(isJsonNumber, "Expected a number").optional();

export const finiteOrNull = (value: JsonNumber): number | null =>
  value !== "" && Number.isFinite(Number(value ?? NaN)) ? Number(value) : null;

/** For lists of millions, where zod would take far longer than the parsing did, and make a copy. */
export const listSchema = <Item>(isItem: (value: unknown) => boolean, what: string) =>
  z.custom<Item[]>((value) => isListOf(value, isItem), `Expected a list of ${what}`);

export const isListOf = (value: unknown, isItem: (value: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every((item) => isItem(item));

/** Gives the value itself, with no copy. So nothing is added to it or changed, whatever the schema says. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  json: unknown,
  maker: string,
): z.input<Schema> {
  // A page may not generate code.
  if (z.validate(z.config().jitless ? schema : z.compile(schema), json)) return json;
  const fault = firstFault(schema, json) ?? { schema, value: json, path: [] };
  const [{ path, message } = { path: [], message: "" }] =
    z.safeParse(fault.schema, fault.value).error?.issues ?? [];
  throw new ImportProblem(
    `This is not JSON as ${maker} writes it. At ${z.core.toDotPath([...fault.path, ...path]) || "its top"}: ${message}.`,
  );
}
