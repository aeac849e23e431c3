/** Plain loops, since an import may have millions of samples. Like d3's `sum`, they skip NaN. */

export function sumOf(values: number[]): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at]! || 0;
  return total;
}

export function sumOfProducts(values: number[], factors: number[]): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at]! * factors[at]! || 0;
  return total;
}
