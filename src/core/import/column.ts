import { isNumber, numberReader, splitUnit } from "./numbers";
import { measured, newRow, unreadable, type Amount, type ParsedFile, type ImportContext } from "./reading";
import { conversionFrom } from "./units";

const unquoted = (line: string): string =>
  line &&
  line
    .trim()
    .replace(/[,;]{1,20}$/, "")
    .replace(/^"(.*)"$/, "$1")
    .trim();

/** The heading's last word, if that can only be a unit: "min" may be a minimum, and "D" a variant. */
function unitIn(heading: string): string {
  const ending = heading.slice(-40).replace(/ ?(\/|\bper\b) ?/gi, "/");
  const [, word = "", bracket] = /([^\s,()[\]_]+)([\])])?$/.exec(ending) ?? [];
  return conversionFrom(word) && (bracket || !/^([a-z]|min|day|second)$/i.test(word)) ? word : "";
}

/** One number on each line, perhaps with a unit, perhaps under a heading such as "time (ms)". */
export function readColumn(lines: string[], context: ImportContext): ParsedFile | undefined {
  const start = lines.findIndex((line) => /\d/.test(line) && isNumber(splitUnit(unquoted(line))[0]));
  const headings = lines.slice(0, Math.max(start, 0)).map(unquoted).filter(Boolean);
  if (start < 0 || headings.length > 3 || headings.some((text) => /^\d[^\p{L}]*$/u.test(text)))
    return undefined;
  const heading = headings.at(-1) ?? "values";
  const first = { text: lines[start] ?? "", line: start + 1 };
  if (!context.decimal && /\S,\S/.test(heading) && /^\d+,\d/.test(first.text))
    throw unreadable(first, "may be two numbers, as its heading suggests. Keep one column", "decimal");
  const usual = context.unit ?? unitIn(heading);

  const { unit, samples, rounding } = samplesOf(() => amountsIn(lines, start, usual), context);
  const mode = unit === "ns/op" ? "avgt" : unit === "ops/s" ? "thrpt" : "reported";
  if (mode === "reported")
    context.notes.add("The numbers have no unit of time or throughput, so they get no verdict.");
  return {
    format: "A column of numbers",
    rows: [{ ...newRow(heading, mode, unit), ...measured([samples]), rounding }],
  };
}

/** One at a time, since there may be millions. */
function* amountsIn(lines: string[], start: number, usual: string): Generator<Amount> {
  for (let at = start; at < lines.length; at++) {
    const written = unquoted(lines[at] ?? "");
    if (written === "") continue;
    const [text, unit] = splitUnit(written);
    yield { text: text || written, unit: unit || usual, line: at + 1 };
  }
}

/** This many numbers show to which digit a column was rounded. */
const ENOUGH_TO_TELL = 100;

function samplesOf(
  amounts: () => Iterable<Amount>,
  context: ImportContext,
): { unit: string; samples: number[]; rounding: number } {
  const read = numberReader(amounts, context);
  const samples: number[] = [];
  let unit: string | undefined;
  let spaced: string | undefined;
  let rounding = Infinity;
  for (const amount of amounts()) {
    const value = read(amount);
    const conversion = conversionFrom(amount.unit) ?? { unit: amount.unit, convert: Number };
    unit ??= conversion.unit;
    if (conversion.unit !== unit || !/^[^\d,;\t]{0,12}$/.test(unit))
      throw unreadable(
        { ...amount, text: `${amount.text} ${amount.unit}`.trim() },
        "is not one number in the unit of the first",
      );
    if (amount.text.includes(" ")) spaced ??= amount.text;
    samples.push(conversion.convert(value));
    // The finest, since programs drop the zeros at the end of a number.
    if (samples.length <= ENOUGH_TO_TELL)
      rounding = Math.min(rounding, conversion.convert(read.rounding(amount)));
  }
  if (spaced) context.notes.add(`“${spaced}” was read as one number, with spaces between its thousands.`);
  return { unit: unit ?? "", samples, rounding };
}
