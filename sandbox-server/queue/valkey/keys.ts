import type { Entry } from "../event-log";

/** The number is the version of all that is stored: a release that changes any of it takes the next. */
export const PREFIX = "benchbook:1";

export const keys = {
  /** A hash of the scheduler's `state` and its `revision`. */
  scheduler: `${PREFIX}:line`,
  /** There for as long as the run has not ended. */
  request: (run: string) => `${PREFIX}:request:${run}`,
  events: (run: string) => `${PREFIX}:events:${run}`,
  /** Holds its run's id. */
  ticket: (ticket: string) => `${PREFIX}:ticket:${ticket}`,
  /** A list of the ended runs' sizes and keys, oldest first, and the sum of those sizes. */
  kept: `${PREFIX}:kept`,
  keptBytes: `${PREFIX}:kept-bytes`,
};

/** Each carries a run's id. A message may be lost, so whoever listens also looks at every tick. */
export const channels = { appended: `${PREFIX}:appended`, stopped: `${PREFIX}:stopped` };

/** An entry is stored as a word, a space and its JSON. The word is `event`, `done` or the ticket that it ends. */
export function encodeEntry({ json, isDone, only }: Entry): string {
  return `${only ?? (isDone ? "done" : "event")} ${json.toString()}`;
}

export function decodeEntry(text: string): Entry {
  const word = text.slice(0, text.indexOf(" "));
  const only = word === "event" || word === "done" ? undefined : word;
  return { json: Buffer.from(text.slice(word.length + 1)), isDone: word !== "event", only };
}
