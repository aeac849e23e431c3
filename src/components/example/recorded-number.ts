import { formatBytes, formatNumber, formatValue } from "../../core/format";
import type { Case, Result } from "../../core/result";

export interface NumberQuery {
  /** One case, by any of its method, series and parameters: `"forEach, size=1024"`. */
  of: string;
  /** A second case, to divide the first by. */
  over?: string;
  /** The mean by default. */
  value?: "mean" | "allocated";
}

/** Throws, naming the choices, unless the query picks exactly one measured number. */
export function recordedNumber({ cases }: Result, { of, over, value = "mean" }: NumberQuery): string {
  if (value !== "mean" && value !== "allocated")
    throw new Error(`value is "mean" or "allocated", not "${value}".`);

  function pick(selector: string): { amount: number; unit: string } {
    const item = findCase(cases, selector);
    const amount = (value === "mean" ? item.mean : item.allocatedBytes) ?? undefined;
    if (amount === undefined) throw new Error(`The recording has no ${value} value for "${selector}".`);
    return { amount, unit: item.unit };
  }

  const { amount, unit } = pick(of);
  if (over === undefined) return value === "mean" ? formatValue(amount, unit) : formatBytes(amount);
  const divisor = pick(over);
  if (divisor.unit !== unit) throw new Error(`"${of}" is in ${unit}, but "${over}" is in ${divisor.unit}.`);
  if (divisor.amount <= 0)
    throw new Error(`"${over}" was recorded as zero, so nothing can be divided by it.`);
  // A ratio from one short run does not deserve a third digit.
  const ratio = Number((amount / divisor.amount).toPrecision(2));
  return ratio < 10 ? ratio.toPrecision(2) : formatNumber(ratio);
}

const termsOf = (text: string): string[] => text.split(",").map((term) => term.trim());

function namesOf({ name, series, params }: Case): string[] {
  const settings = Object.entries(params).map(([key, value]) => `${key}=${value}`);
  return [name, ...settings, ...(series === undefined ? [] : [series])].flatMap(termsOf);
}

function findCase(cases: Case[], selector = ""): Case {
  const [found, ...others] = cases.filter((item) =>
    termsOf(selector).every((term) => namesOf(item).includes(term)),
  );
  if (found && others.length === 0) return found;
  const choices = cases.map((item) => `"${namesOf(item).join(", ")}"`).join("; ");
  throw new Error(`"${selector}" matches ${found ? "several cases" : "no case"}. The cases are: ${choices}.`);
}
