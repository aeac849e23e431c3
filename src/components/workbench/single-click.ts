import type { MouseEvent } from "react";

/** For a button that means something else after one click, or makes way for another: a double click counts once. */
export const singleClick =
  (action: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) action();
  };
