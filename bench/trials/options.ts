import { callSets, type CallSet } from "../calls/call";

export const trialLanguages = ["java", "csharp"] as const;
export type TrialLanguage = (typeof trialLanguages)[number];

/** What the command line chose. Whatever is absent means the full trial. */
export interface TrialOptions {
  /** The file of JSON lines that runs are added to, and that a report covers. */
  record: string;
  rows?: string[];
  language?: TrialLanguage;
  set?: CallSet;
  rounds?: number;
  /** The most calls or pairs of each language and set in a round. */
  calls?: number;
  /** No run starts after this long. */
  minutes?: number;
  jmh: boolean;
  disturb?: boolean;
}

/** The calls that a line of a report is about. */
export interface Group {
  language: TrialLanguage;
  set: CallSet;
}

export const allGroups: Group[] = trialLanguages.flatMap((language) =>
  callSets.map((set) => ({ language, set })),
);

export const isIn = (group: Group, { language, set }: Partial<Group>): boolean =>
  group.language === (language ?? group.language) && group.set === (set ?? group.set);

export const chosenLanguages = ({ language }: TrialOptions): readonly TrialLanguage[] =>
  language ? [language] : trialLanguages;

export const hasRow = ({ rows }: TrialOptions, row: string): boolean => rows?.includes(row) ?? true;
