/** How `sample` events change their case. */
import type { EventOf } from "./events";
import type { Case } from "./result";
import { figuresOf } from "./statistics/estimate";

export type Sample = EventOf<"sample">;

/** The case after these samples of it. Its lists are copied once, however many they are. */
export function withSamples(earlier: Case, samples: Sample[]): Case {
  if (earlier.status === "ok" || earlier.goesOn) return appended({ ...earlier, goesOn: true }, samples);
  let count = earlier.samples.length;
  const due = samples.map(({ stage }) => stage === "measure" && isEstimateDue(++count)).lastIndexOf(true) + 1;
  if (due === 0) return appended(earlier, samples);
  const estimated = appended(earlier, samples.slice(0, due));
  return appended({ ...estimated, ...figuresOf(estimated) }, samples.slice(due));
}

function appended(item: Case, samples: Sample[]): Case {
  if (samples.length === 0) return item;
  const length = samples.reduce((most, { launch }) => Math.max(most, launch + 1), item.launches.length);
  const launches = Array.from({ length }, (_, launch) => item.launches[launch] ?? 0);
  const warmups = Array.from({ length }, (_, launch) => item.warmups[launch]?.slice() ?? []);
  const measured: Sample[] = [];
  for (const sample of samples) {
    if (sample.stage === "warmup") warmups[sample.launch]?.push(sample.value);
    else {
      launches[sample.launch] = (launches[sample.launch] ?? 0) + 1;
      measured.push(sample);
    }
  }

  const next = {
    ...item,
    warmups,
    launches,
    samples: item.samples.concat(measured.map(({ value }) => value)),
  };
  if (item.operations) next.operations = item.operations.concat(measured.map(({ operations }) => operations));
  const disturbed = measured.flatMap((sample, index) =>
    sample.disturbed ? item.samples.length + index : [],
  );
  if (disturbed.length > 0) next.disturbed = (item.disturbed ?? []).concat(disturbed);
  return next;
}

/**
 * A mean takes a pass over all the samples. So it follows each of the first 64, and from then on their growth in
 * steps of a few percent. It is exact again when the case ends.
 */
function isEstimateDue(count: number): boolean {
  return count % 2 ** Math.max(0, Math.floor(Math.log2(count)) - 5) === 0;
}
