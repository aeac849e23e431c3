/** A table leaves out a class's package, or shortens it, or names no class at all. */

/** Stands for the class of a table that names none, in a file that has others. */
export const tableName = (place: number): string => `Table ${place}`;

export const isNameless = (owner: string): boolean => /^(Table \d+)?$/.test(owner);

/** Type arguments have dots of their own. */
export function segmentsOf(owner: string): string[] {
  const [name = "", ...typeArguments] = owner.split("<");
  const segments = name.split(".");
  return segments.with(-1, [segments.at(-1), ...typeArguments].join("<"));
}

/** `Maps`, `v1.Maps` and `c.a.v.Maps` may each be short for `com.acme.v1.Maps`. */
export function mayBeShortFor(short: string, full: string): boolean {
  const [own, other] = [segmentsOf(short).reverse(), segmentsOf(full).reverse()];
  return own.every((segment, at) => segment === other[at] || (at > 0 && segment === other[at]?.[0]));
}
