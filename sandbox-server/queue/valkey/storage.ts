import { entryOf, BOOKKEEPING_BYTES, type Entry } from "../run-logs";
import type { Effect } from "../scheduler/state";
import type { QueueSettings } from "../settings";

/** The number is the version of all that is stored: a release that changes any of it takes the next. */
export const PREFIX = "benchbook:2";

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

/** Stores the scheduler's new state with all its effects, unless another process changed the state first. */
export const COMMIT = `
local function keep(events, limit)
  local bytes = redis.call("MEMORY", "USAGE", events, "SAMPLES", 0) + ${BOOKKEEPING_BYTES}
  local count = redis.call("RPUSH", "${keys.kept}", bytes .. " " .. events)
  local total = redis.call("INCRBY", "${keys.keptBytes}", bytes)
  while total > tonumber(limit) and count > 1 do
    local size, oldest = string.match(redis.call("LPOP", "${keys.kept}"), "(%d+) (.+)")
    redis.call("DEL", oldest)
    total, count = redis.call("DECRBY", "${keys.keptBytes}", size), count - 1
  end
end

if (redis.call("HGET", KEYS[1], "revision") or "") ~= ARGV[1] then return 0 end
for _, command in ipairs(cjson.decode(ARGV[2])) do
  if command[1] == "KEEP" then keep(command[2], command[3]) else redis.call(unpack(command)) end
end
return 1`;

/** Adds a worker's events, unless the run has ended: a worker that was taken for dead cannot write after `done`. */
export const APPEND = `
if redis.call("EXISTS", KEYS[1]) == 0 then return 0 end
for index = 2, #ARGV do redis.call("RPUSH", KEYS[2], ARGV[index]) end
redis.call("PUBLISH", "${channels.appended}", ARGV[1])
return 1`;

/** Longer than any run is in flight. It clears away the tickets that left a shared run early. */
const TICKET_MS = 24 * 60 * 60_000;

/** What COMMIT must do for an effect. Jobs are not among them: they go through BullMQ afterwards. */
export function commandsFor(effect: Effect, { keepMs, keepBytes }: QueueSettings): string[][] {
  switch (effect.type) {
    case "open":
      return [["SET", keys.request(effect.run), JSON.stringify(effect.request)]];
    case "issue":
      return [["SET", keys.ticket(effect.ticket), effect.run, "PX", String(TICKET_MS)]];
    case "append":
      return [
        ["RPUSH", keys.events(effect.run), encodeEntry(entryOf(effect.event, effect.only))],
        ["PUBLISH", channels.appended, effect.run],
      ];
    case "stop":
    case "notify":
      return [["PUBLISH", channels.changed, effect.run]];
    case "close": {
      const events = keys.events(effect.run);
      const expiring = [events, ...effect.tickets.map(keys.ticket)];
      return [
        ["DEL", keys.request(effect.run)],
        ...expiring.map((key) => ["PEXPIRE", key, String(keepMs)]),
        ["KEEP", events, String(keepBytes)],
      ];
    }
    case "start":
    case "dismiss":
      return [];
  }
}
