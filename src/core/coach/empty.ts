import { median } from "simple-statistics";
import { formatValue } from "../format";
import type { Case } from "../result";
import { asTime, resolutionOf } from "../statistics/timings";

/** An empty method lasts a cycle or two, and its own reading moves by this much between processes. */
const EMPTY_MARGIN = 1.5;

export function likeEmptyMethod(item: Case): string | undefined {
  const { emptyMethod = 0, overhead, mode, threads = 1 } = item;
  // Throughput is summed over threads, and each of them pays for its own calls.
  const time = asTime(item, median(item.samples)) * (mode === "thrpt" ? threads : 1);
  const finding = `is no slower than an empty method: ${formatValue(time, "ns")}`;

  if (overhead && time <= resolutionOf(item))
    return `${finding} is left once the harness's ${formatValue(overhead, "ns")} is subtracted.`;
  if (emptyMethod > 0 && time <= emptyMethod * EMPTY_MARGIN)
    return `${finding}, where an empty one reads about ${formatValue(emptyMethod, "ns")}.`;
  return undefined;
}
