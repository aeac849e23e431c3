import { entryOf, type Entry } from "../run-logs";
import type { Effect } from "../scheduler/state";
import type { QueueSettings } from "../settings";

/** The number is the version of all that is stored: a release that changes any of it takes the next. */
export const PREFIX = "benchbook:2";

export const keys = {
  /** A hash of the scheduler's records. Its `revision` changes with them, and `epoch` says which Valkey wrote them. */
  records: `${PREFIX}:records`,
  /** A hash of the queue's `time` at the last tick, and of Valkey's own time `at` that tick. */
  clock: `${PREFIX}:clock`,
  /** The timers, sorted by the time at which each is due. */
  timers: `${PREFIX}:timers`,
  /** A hash of the requests of the runs that have not ended. */
  requests: `${PREFIX}:requests`,
  events: (run: string) => `${PREFIX}:events:${run}`,
  /** Holds its run's id. */
  ticket: (ticket: string) => `${PREFIX}:ticket:${ticket}`,
  /** A list of the keys of its tickets, until the run ends and they are set to expire. */
  tickets: (run: string) => `${PREFIX}:tickets:${run}`,
  /** A list of the ended runs' sizes and keys, oldest first, and the sum of those sizes. */
  kept: `${PREFIX}:kept`,
  keptBytes: `${PREFIX}:kept-bytes`,
  /** What BullMQ's keys start with. */
  lanes: `${PREFIX}:lane`,
};

/** Each carries a run's id. A message may be lost, so whoever listens also looks at its ticks. */
export const channels = { appended: `${PREFIX}:appended`, changed: `${PREFIX}:changed` };

/** An entry is stored as a word, a space and its JSON. The word is `event`, `done` or the ticket that it ends. */
export function encodeEntry({ json, isDone, only }: Entry): string {
  return `${only ?? (isDone ? "done" : "event")} ${json.toString()}`;
}

export function decodeEntry(text: string): Entry {
  const word = text.slice(0, text.indexOf(" "));
  const only = word === "event" || word === "done" ? undefined : word;
  return { json: Buffer.from(text.slice(word.length + 1)), isDone: word !== "event", only };
}

/** What COMMIT must do for an effect. */
export function commandsFor(effect: Effect, now: number, settings: QueueSettings): string[][] {
  switch (effect.type) {
    case "open":
      return [["HSET", keys.requests, effect.run, JSON.stringify(effect.request)]];
    case "issue":
      return [
        ["SET", keys.ticket(effect.ticket), effect.run],
        ["RPUSH", keys.tickets(effect.run), keys.ticket(effect.ticket)],
      ];
    case "append":
      return [
        ["RPUSH", keys.events(effect.run), encodeEntry(entryOf(effect.event, effect.only))],
        ["PUBLISH", channels.appended, effect.run],
      ];
    case "order":
      // BullMQ is told after the commit, and then this timer is cleared.
      return effect.priority ? [["ZADD", keys.timers, `${now + settings.leaseMs}`, `job:${effect.run}`]] : [];
    case "notify":
      return [["PUBLISH", channels.changed, effect.run]];
    case "close":
      return [
        ["HDEL", keys.requests, effect.run],
        [
          "KEEP",
          keys.events(effect.run),
          keys.tickets(effect.run),
          `${settings.keepMs}`,
          `${settings.keepBytes}`,
        ],
      ];
    case "timer":
      if (effect.at === undefined) return [["ZREM", keys.timers, effect.timer]];
      return [["ZADD", keys.timers, `${effect.at}`, effect.timer]];
  }
}
