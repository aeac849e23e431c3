import type { Case } from "../result";

/** A shared machine moves a method's time by a fifth without any fault of the method's. */
const WIDE_STEP = 1.25;

/** Whether two values of a case are far enough apart to be worth a warning. */
export function isWideStep({ overhead = 0 }: Case, a: number, b: number): boolean {
  // Judged before the harness's cost was subtracted: near zero, every wobble is a large ratio.
  return Math.max(a, b) + overhead > (Math.min(a, b) + overhead) * WIDE_STEP;
}
