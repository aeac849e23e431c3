import stripAnsi from "strip-ansi";

/** What sbt, Maven, Ant, a CI server, a quoting mail program or a comment puts before each line. */
const PREFIX =
  /^(?:\s{0,8}(?:\/\/+ ?|(?:\[[\w :.#-]{1,40}\]|\d{4}-\d\d-\d\d[T ][\d:.,]+Z?|\d\d:\d\d:\d\d(?:\.\d+)?|>+|\*)(?: |$))){1,4}/;

/** Web pages align tables with these. Between groups of digits they belong to the number. */
const HARD_SPACE = /(?<!\d)[\u00a0\u202f]|[\u00a0\u202f](?!\d{3}(?!\d))/g;

/** A line as the harness printed it, before it passed through other programs. */
export const asPrinted = (line: string): string =>
  line && stripAnsi(line).replace(HARD_SPACE, " ").replace(PREFIX, "");
