/** What parsing and checking cost depends on these counts, far more than on the bytes. The largest link is well below each. */
export const JSON_LIMITS = { values: 2_000_000, structures: 300_000, depth: 32, keys: 1000 };

const [QUOTE, BACKSLASH, COMMA, COLON] = Buffer.from('"\\,:');
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from("[]{}");

/** Says what a JSON text has too much of, without parsing it. Whether it is valid is left to the parser. */
export function excessIn(json: Uint8Array, most = JSON_LIMITS): string | undefined {
  let values = 1;
  let structures = 0;
  /** For each open array or object, its keys so far. */
  const open: number[] = [];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === COMMA) {
      if (++values > most.values) return `more than ${most.values} values`;
    } else if (byte === QUOTE) {
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
      structures++;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (open.push(0) > most.depth) return `more than ${most.depth} levels of nesting`;
      structures++;
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      open.pop();
    } else if (byte === COLON && open.length > 0) {
      if (++open[open.length - 1]! > most.keys) return `more than ${most.keys} fields in one object`;
    }
    if (structures > most.structures) return `more than ${most.structures} objects, arrays and strings`;
  }
  return undefined;
}
