/** Which of a case's samples its figures rest on. */
import type { Case } from "../result";

type Launched = Pick<Case, "samples" | "launches"> &
  Partial<Pick<Case, "operations" | "warmups" | "disturbed" | "goesOn">>;

/** The case without the process that is still under way. */
export function answerSoFar<Item extends Launched>(item: Item): Item {
  if (!item.goesOn) return item;
  const count = item.samples.length - (item.launches.at(-1) ?? 0);
  const whole = { ...item, samples: item.samples.slice(0, count), launches: item.launches.slice(0, -1) };
  delete whole.goesOn;
  if (item.operations) whole.operations = item.operations.slice(0, count);
  if (item.warmups) whole.warmups = item.warmups.slice(0, -1);
  if (item.disturbed) whole.disturbed = item.disturbed.filter((index) => index < count);
  return whole;
}

/** One list for each process, of values that stand beside the samples. */
export function byLaunch<Value>(values: Value[], launches: number[]): Value[][] {
  let start = 0;
  const lists = launches.map((count) => values.slice(start, (start += count)));
  return start === values.length && lists.length > 0 ? lists : [values];
}

/** The samples that count, for each process in the order in which they were taken. */
export function countedByLaunch(item: Launched): number[][] {
  const { samples, launches, disturbed } = answerSoFar(item);
  if (!disturbed?.length) return byLaunch(samples, launches);
  const leftOut = new Set(disturbed);
  return byLaunch([...samples.keys()], launches).map((places) =>
    places.filter((index) => !leftOut.has(index)).map((index) => samples[index]!),
  );
}

export const countedSamples = (item: Launched): number[] => flattened(countedByLaunch(item));

/** `flat` is many times slower for long lists. A call takes only so many arguments. */
export const flattened = <Value>(lists: Value[][]): Value[] =>
  lists.length > 1000 ? lists.flat() : ([] as Value[]).concat(...lists);
