import type { Iteration } from "./guest-messages";

export type Valued = Iteration & { value: number };

/** Our presets count each call once, whichever thread made it. Their many samples are stored without needless digits. */
export function valued(iteration: Iteration, isPreset: boolean): Valued {
  const { nanoseconds, operations, value = nanoseconds / Math.max(1, operations) } = iteration;
  if (!isPreset) return { ...iteration, value };
  const rounded = (exact: number): number => (Number.isInteger(exact) ? exact : Number(exact.toPrecision(7)));
  const secondary = iteration.secondary?.map((each) => ({
    ...each,
    value: rounded(each.pooledValue ?? each.value),
  }));
  return { ...iteration, value: rounded(iteration.pooledValue ?? value), secondary };
}
