import { entryOf } from "../event-log";
import type { Effect } from "../scheduler/state";
import { BOOKKEEPING_BYTES } from "../run-logs";
import type { QueueSettings } from "../settings";
import { channels, encodeEntry, keys } from "./keys";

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

/** Adds a worker's event, unless the run has ended: a worker that was taken for dead cannot write after `done`. */
export const APPEND = `
if redis.call("EXISTS", KEYS[1]) == 0 then return 0 end
redis.call("RPUSH", KEYS[2], ARGV[1])
redis.call("PUBLISH", "${channels.appended}", ARGV[2])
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
      return [["PUBLISH", channels.stopped, effect.run]];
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
