import { BOOKKEEPING_BYTES } from "../run-logs";
import type { Script } from "./connection";
import { channels, keys } from "./storage";

/** Valkey's clock is the only one that all machines agree on. */
const CLOCKS = `
local time = redis.call("TIME")
local real = time[1] * 1000 + math.floor(time[2] / 1000)
local function queueTime(pause)
  local last = redis.call("HMGET", "${keys.clock}", "time", "at")
  return (last[1] or 0) + math.max(0, math.min(real - (last[2] or real), tonumber(pause)))
end`;

const script = (name: string, lua: string): Script => ({ name: `benchbook${name}`, lua: CLOCKS + lua });

/** Takes `pauseMs` and the names of records. Gives Valkey's time, the queue's time, and those records. */
export const READ = script(
  "Read",
  `
local reply = {real, queueTime(ARGV[1])}
for first = 2, #ARGV, 1000 do
  local values = redis.call("HMGET", "${keys.records}", unpack(ARGV, first, math.min(first + 999, #ARGV)))
  for _, value in ipairs(values) do reply[#reply + 1] = value end
end
return reply`,
);

/**
 * Takes a deadline, the revision that was read, and commands. It runs them unless another process changed the records
 * first, or the deadline has passed: then the sender has given up, and has said that nothing was done.
 */
export const COMMIT = script(
  "Commit",
  `
local function keep(_, events, tickets, milliseconds, limit)
  for _, ticket in ipairs(redis.call("LRANGE", tickets, 0, -1)) do redis.call("PEXPIRE", ticket, milliseconds) end
  redis.call("DEL", tickets)
  redis.call("PEXPIRE", events, milliseconds)
  local bytes = redis.call("MEMORY", "USAGE", events, "SAMPLES", 0) + ${BOOKKEEPING_BYTES}
  local count = redis.call("RPUSH", "${keys.kept}", bytes .. " " .. events)
  local total = redis.call("INCRBY", "${keys.keptBytes}", bytes)
  while total > tonumber(limit) and count > 1 do
    local size, oldest = string.match(redis.call("LPOP", "${keys.kept}"), "(%d+) (.+)")
    redis.call("DEL", oldest)
    total, count = redis.call("DECRBY", "${keys.keptBytes}", size), count - 1
  end
end

if real > tonumber(ARGV[1]) then return 0 end
if ARGV[2] ~= "any" and ARGV[2] ~= (redis.call("HGET", "${keys.records}", "revision") or "") then return 0 end
for _, command in ipairs(cjson.decode(ARGV[3])) do
  if command[1] == "KEEP" then keep(unpack(command)) else redis.call(unpack(command)) end
end
return 1`,
);

/** Takes `pauseMs` and a count. Moves the queue's clock on, and gives so many of the timers that are due. */
export const TICK = script(
  "Tick",
  `
local now = queueTime(ARGV[1])
redis.call("HSET", "${keys.clock}", "time", now, "at", real)
return redis.call("ZRANGEBYSCORE", "${keys.timers}", "-inf", now, "LIMIT", 0, ARGV[2])`,
);

/** Adds a worker's events, unless the run has ended: a worker that was taken for dead cannot write after `done`. */
export const APPEND = script(
  "Append",
  `
if redis.call("HEXISTS", "${keys.requests}", ARGV[1]) == 0 then return 0 end
for index = 3, #ARGV do redis.call("RPUSH", ARGV[2], ARGV[index]) end
redis.call("PUBLISH", "${channels.appended}", ARGV[1])
return 1`,
);

/**
 * BullMQ has no call for a job's position, so this reads its sorted sets, and writes nothing. It takes a count, a score
 * or else a job of the first set, and the sets. It gives the time, how many jobs are earlier, and each set's next.
 */
export const PAGE = script(
  "Page",
  `
local from, upTo = "(" .. ARGV[2], ARGV[2]
if not tonumber(ARGV[2]) then
  from = redis.call("ZSCORE", ARGV[3], ARGV[2])
  if not from then return {real, 0} end
  upTo = "(" .. from
end
local reply = {real, 0}
for index = 3, #ARGV do
  reply[2] = reply[2] + redis.call("ZCOUNT", ARGV[index], "-inf", upTo)
  reply[index] = redis.call("ZRANGEBYSCORE", ARGV[index], from, "+inf", "WITHSCORES", "LIMIT", 0, ARGV[1])
end
return reply`,
);
