/** About so many characters in each piece. */
const PIECE_LENGTH = 60_000;

/** What `JSON.stringify` gives for an object, and a line break. Its lists come a few items at a time. */
export function* jsonPieces(value: object): Generator<string> {
  yield "{";
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [index, [name, field]] of fields.entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(name)}:`;
    yield* Array.isArray(field) ? listPieces(field) : [JSON.stringify(field)];
  }
  yield "}\n";
}

function* listPieces(list: unknown[]): Generator<string> {
  yield "[";
  for (let from = 0, count = 1; from < list.length;) {
    const piece = JSON.stringify(list.slice(from, from + count)).slice(1, -1);
    yield from > 0 ? `,${piece}` : piece;
    from += count;
    count = Math.min(2 * count, Math.ceil((count * PIECE_LENGTH) / piece.length));
  }
  yield "]";
}
