import { caseLabels } from "../case-names";
import { areVersions, caseKey } from "../identity";
import type { Case, Result } from "../result";
import { onSameMachine } from "../runs";
import { measuredCases } from "../statistics/timings";
import { agreementOf, type Agreement } from "./answers";
import { compareCases, isDifference, tookTurns, type Comparison } from "./compare";
import { namedRaces, referenceOf, type NamedRace } from "./named-races";
import type { Race } from "./races";
import { changeText, reservationsText, rivalryText } from "./words";

export interface Verdict extends Comparison {
  /** What differs between the two cases. */
  across: Race["across"] | "runs";
  /** Case ids. Across runs, the reference is a case of the earlier result. */
  subject: string;
  reference: string;
  /** The subject is a later version of the reference. */
  isChange: boolean;
  answers?: Agreement;
  /** Without its last full stop. It holds the reader's names, so it is text and never markup. */
  text: string;
}

/** Series come first because the reader asked for them. */
const ORDER: Verdict["across"][] = ["runs", "series", "methods", "classes", "values"];

/** A time near zero has no ratio, and no difference is larger. */
function sizeOf(verdict: Verdict): number {
  if (!isDifference(verdict)) return 0;
  return verdict.ratio ? Math.abs(Math.log(verdict.ratio.value)) : Infinity;
}

function largestFirst(verdicts: Verdict[]): Verdict[] {
  const ranked = verdicts.map((verdict) => ({
    verdict,
    kind: ORDER.indexOf(verdict.across),
    size: sizeOf(verdict),
  }));
  return ranked.sort((a, b) => a.kind - b.kind || b.size - a.size || 0).map(({ verdict }) => verdict);
}

/** Each rival of each race against the race's reference. `races` and `isWanted` narrow that down. */
export function verdictsOf(
  result: Result,
  races = namedRaces(result),
  isWanted = (_subject: Case) => true,
): Verdict[] {
  return largestFirst(races.flatMap((race) => judgeRace(race, result, isWanted)));
}

function judgeRace(
  race: NamedRace,
  { answersDiffer }: Result,
  isWanted: (subject: Case) => boolean,
): Verdict[] {
  const reference = referenceOf(race);
  const prefix = race.prefix();
  return race.cases
    .filter((item) => item !== reference && isWanted(item))
    .map((subject) => {
      const comparison = compareCases(subject, reference, tookTurns(subject, reference));
      const names: [string, string] = [race.nameOf(subject), race.nameOf(reference)];
      const isChange = areVersions(subject, reference);
      const word = isChange ? changeText : rivalryText;
      // One method that answers otherwise after an edit, or on another runtime, is never what was meant.
      const isMeant = answersDiffer && race.across !== "series";
      const text = prefix + word(comparison, names) + reservationsText([subject, reference], names, isMeant);
      return Object.assign(comparison, pairOf(subject, reference), { across: race.across, isChange, text });
    });
}

function pairOf(subject: Case, reference: Case): Pick<Verdict, "subject" | "reference" | "answers"> {
  return { subject: subject.id, reference: reference.id, answers: agreementOf(subject, reference) };
}

/** Each case against itself in an earlier run. Runs on different machines give none. */
export function changesBetween(before: Result, after: Result): Verdict[] {
  if (!onSameMachine(before, after)) return [];
  const earlier = new Map(measuredCases(before).map((item) => [caseKey(item), item]));
  const labels = caseLabels(after.cases);

  const changes = measuredCases(after).flatMap((subject): Verdict[] => {
    const reference = earlier.get(caseKey(subject));
    if (!reference) return [];
    const comparison = compareCases(subject, reference, false);
    const text =
      changeText(comparison, [labels.get(subject.id) ?? subject.name, "before"]) +
      reservationsText([subject, reference], ["this run", "the earlier run"]);
    return [{ ...comparison, ...pairOf(subject, reference), across: "runs", isChange: true, text }];
  });
  return largestFirst(changes);
}
