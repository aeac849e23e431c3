import { z } from "zod";
import type { Example } from "../core/example";
import { requestOf } from "../core/recorded-runs";
import { runRequestSchema } from "../core/request";

export function reasonOf(error: unknown): string {
  return error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
}

/** Finds what the server would refuse, so that the author hears of it before a reader does. */
export function settingsProblem(example: Example): string | undefined {
  const comparisons = example.comparisons ?? [];
  const repeated = comparisons.find(({ id }, index) => comparisons.findIndex((c) => c.id === id) < index);
  if (repeated) return `Two comparisons have the id "${repeated.id}".`;
  const stray = [...(example.claims ?? []), ...(example.then?.ratios ?? [])].find(
    ({ comparison }) => comparison !== undefined && !comparisons.some(({ id }) => id === comparison),
  );
  if (stray) return `There is no comparison with the id "${stray.comparison}".`;
  if (example.guess && !example.claims?.length) return "A guess needs a claim that makes its answer true.";
  return [undefined, ...comparisons.map(({ id }) => id)]
    .map((id) => runRequestSchema.safeParse(requestOf(example, id)).error?.issues[0]?.message)
    .find(Boolean);
}
