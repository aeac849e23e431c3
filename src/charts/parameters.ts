import { greatest, sort } from "d3-array";
import type { Case } from "../core/result";
import { paramNamesOf } from "./labels";

export interface Sweep {
  param: string;
  /** In ascending order. */
  values: number[];
}

export const isSwept = (item: Case, param: string): boolean => Object.hasOwn(item.params, param);

/** The numeric parameter with the most values, if any has several. */
export function sweepOf(cases: Case[]): Sweep | undefined {
  const sweeps = paramNamesOf(cases).flatMap((param) => {
    const texts = new Set(cases.filter((item) => isSwept(item, param)).map((item) => item.params[param]));
    const values = sort(new Set([...texts].map((text) => (text?.trim() ? Number(text) : NaN))));
    // "1" and "01" are two cases but one number, and would be drawn on top of each other.
    return values.length > 1 &&
      values.length === texts.size &&
      values.every((value) => Math.abs(value) < 1e100)
      ? { param, values }
      : [];
  });
  return greatest(sweeps, ({ values }) => values.length);
}
