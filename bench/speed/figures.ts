import { max, median, min } from "simple-statistics";
import { formatNumber } from "../../src/core/format";

/** The median, with the least and the greatest: "310 ms (280 to 402)". */
export function spread(values: number[], unit: string): string {
  return `${formatNumber(median(values))} ${unit} (${formatNumber(min(values))} to ${formatNumber(max(values))})`;
}
