/** Like d3's `groups` for one key that is text, and without the keys. It is several times faster for a million items. */
export function groupsBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  if (items.length === 1) return [[items[0]!]];
  const groups = new Map<string, Item[]>();
  let [lastKey, last]: [string?, Item[]?] = [];
  for (const item of items) {
    const key = keyOf(item);
    if (key !== lastKey) [lastKey, last] = [key, groups.get(key)];
    if (last) last.push(item);
    else groups.set(key, (last = [item]));
  }
  return [...groups.values()];
}
