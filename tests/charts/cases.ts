import type { Case } from "../../src/core/result";
import { caseOf as namedCase } from "../core/cases";

export { resultOf } from "../core/cases";

let count = 0;

/** Charts show many cases of one name, so each gets an id of its own. */
export const caseOf = (name: string, samples: number[], rest: Partial<Case> = {}) =>
  namedCase(name, samples, { id: `case-${count++}`, ...rest });

/** So many samples within 4% of `mean`. */
export const around = (mean: number, length = 8) =>
  Array.from({ length }, (_, index) => mean * (1 + Math.sin(index * 2.4) * 0.04));
