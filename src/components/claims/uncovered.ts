import { disposable, stored, type Stored } from "../storage/stored";

const isTrue = (value: unknown): value is true => value === true;

/** Whether the reader has guessed this example's result, or asked to see it. */
export const uncovered = (exampleId: string): Stored<true> =>
  stored(`uncovered:${exampleId}`, 1, isTrue, disposable);
