/** The caveats that can be read off a result. They need no statistics, so a chapter can say them at once. */
import { caseLabels } from "./case-names";
import { counted, listed } from "./format";
import type { Case, Result } from "./result";
import { isAnswered } from "./runs";

/** Something that a reader must know to read a result's numbers rightly. */
export interface Caveat {
  kind:
    | "smoke"
    | "unverified"
    | "ending"
    | "unfinished"
    | "unsettled"
    | "approximate"
    | "no-disk"
    | "no-isolation"
    | "beside"
    | "warning"
    | "note";
  /** Whole sentences. They hold the reader's names, so they are text and never markup. */
  text: string;
  /** The ids of the cases that it is about. Absent where it is about them all. */
  cases?: string[];
}

export const NO_MEASUREMENT = "This is no measurement: a smoke run only shows that the code runs.";

const unsettledTexts: Record<NonNullable<Result["unsettled"]>, string> = {
  "others-waited": "Others were waiting, so the run ended before its closest comparison was settled.",
  "first-answer": "The run was asked for its first answer only, so its closest comparison is not settled.",
  "out-of-time":
    "The run went on for as long as its preset allows. More processes would narrow its closest comparison.",
  "out-of-memory":
    "Further processes did not fit in this machine's memory, so the run's closest comparison is not settled.",
};

/** The gravest first. `caveatsOf` adds the coach's warnings and the notes. */
export function runCaveatsOf(result: Result & { measuredHere?: boolean }): Caveat[] {
  const { preset, measuredHere, imported, status, unsettled, isolated, beside, cases } = result;
  const aboutAll = (kind: Caveat["kind"], applies: boolean, text: string): Caveat[] =>
    applies ? [{ kind, text }] : [];
  const aboutSome = (
    kind: Caveat["kind"],
    applies: (item: Case) => boolean,
    word: (names: string, count: number) => string,
  ): Caveat[] => {
    const ids = cases.filter(applies).map(({ id }) => id);
    return ids.length > 0 ? [{ kind, cases: ids, text: word(namesOf(ids, cases), ids.length) }] : [];
  };

  return [
    ...aboutAll("smoke", preset === "smoke", NO_MEASUREMENT),
    ...aboutAll(
      "unverified",
      measuredHere === false && !imported,
      "These numbers are unverified: they came with a link, and its server did not measure them.",
    ),
    ...aboutAll("ending", status !== "ok", endingText(result)),
    ...aboutSome(
      "unfinished",
      (item) => item.status !== "ok" && item.status !== "running",
      (names, count) => `${count} of ${counted(cases.length, "case")} did not finish: ${names}.`,
    ),
    ...(unsettled ? aboutAll("unsettled", true, unsettledTexts[unsettled]) : []),
    ...aboutSome(
      "approximate",
      ({ approximate }) => approximate === true,
      (names) => `Only the order of magnitude is known for ${names}.`,
    ),
    ...aboutSome(
      "no-disk",
      ({ files }) => files !== undefined,
      (names) => `No disk was measured: the sandbox kept the files of ${names} in RAM.`,
    ),
    ...aboutAll("no-isolation", isolated === false, "The code ran without isolation."),
    ...aboutAll(
      "beside",
      Boolean(beside),
      `The machine measured up to ${counted(beside ?? 0, "other run")} at the same time, on other cores.`,
    ),
  ];
}

const MOST_NAMED = 4;

function namesOf(ids: string[], cases: Case[]): string {
  const labels = caseLabels(cases);
  const named = ids.length > MOST_NAMED ? ids.slice(0, MOST_NAMED - 1) : ids;
  const rest = named.length < ids.length ? [counted(ids.length - named.length, "other case")] : [];
  return listed([...named.map((id) => labels.get(id) ?? id), ...rest]);
}

const MOST_QUOTED = 200;

function endingText(result: Result): string {
  const { status, fault, limit, message = "" } = result;
  if (status === "cancelled")
    return isAnswered(result)
      ? "The run was stopped. This is its answer so far."
      : "The run was stopped before its end.";
  if (status === "compile-error") return "The source does not compile.";
  const ending =
    status === "limit" ? `The run reached the ${limit ?? "sandbox’s"} limit.` : "The run failed.";
  // A stack trace may follow the first line.
  const line = message.trim().split("\n", 1)[0]!.trim();
  const reason =
    line.length > MOST_QUOTED ? `${line.slice(0, MOST_QUOTED)}…` : line.replace(/[^.!?]$/, "$&.");
  return `${fault === "server" ? "The sandbox failed, not the code." : ending} ${reason}`.trim();
}
