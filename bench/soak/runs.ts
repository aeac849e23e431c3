import { setTimeout as sleep } from "node:timers/promises";
import type { RunEvent } from "../../src/core/events";
import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import type { Client, Streamed } from "./client";
import type { Ledger } from "./ledger";
import { until } from "./until";

/** A Stop that follows an event at once meets a process as it is forked. Random delays alone would miss that. */
export const stopMoments = ["at once", "after a delay", "started", "cases", "sample"] as const;
export type StopMoment = (typeof stopMoments)[number];

/** Starts a run and follows it to its end, through every broken connection. Undefined if the queue forgot it. */
export async function runToEnd(
  client: Client,
  request: RunRequest,
  moment?: StopMoment,
): Promise<Result | undefined> {
  const { ledger, chance } = client;
  const since = performance.now();
  const { id } = await client.require<{ id: string }>(202, "POST", "/api/runs", request);
  ledger.count("Runs accepted");

  let stopping: Promise<void> | undefined;
  const stop = (milliseconds = 0): void =>
    void (stopping ??= ledger.attempt("A Stop", async () => {
      if (milliseconds > 0) await sleep(milliseconds);
      const { status } = await client.ask("DELETE", `/api/runs/${id}`);
      if (status === 204) ledger.count(`Stops: ${moment}`);
      else ledger.expect(ledger.isExcused("forgotten", since), `A Stop was answered with ${status}.`);
    }));
  if (moment === "at once") stop();
  if (moment === "after a delay") stop(chance.below(400));

  const result = await follow(client, id, ({ type }) => void (type === moment && stop()));
  await stopping;
  judge(ledger, result, { since, wasStopped: stopping !== undefined });
  if (result && chance.is(0.2)) {
    const again = await follow(client, id, () => {});
    const isSame = again ? again.status === result.status : ledger.isExcused("forgotten", since);
    ledger.expect(isSame, `A run ended as ${result.status}, and its replay as ${again?.status}.`);
  }
  return result;
}

async function follow(
  client: Client,
  id: string,
  onEvent: (event: RunEvent) => void,
): Promise<Result | undefined> {
  const { ledger } = client;
  let [lastId, lastType] = [0, "no event"];
  let result: Result | undefined;
  function receive({ id, event }: Streamed<RunEvent>): void {
    ledger.expect(!result, `A ${event.type} event came after done.`);
    if (id !== undefined) {
      ledger.expect(Number(id) > lastId, `Event ${id} came after event ${lastId}.`);
      [lastId, lastType] = [Number(id), event.type];
    }
    if (event.type === "done") result = event.result;
    onEvent(event);
  }
  await until("the end of a run", async (signal) => {
    const status = await client.stream(
      `/api/runs/${id}/events`,
      lastId ? String(lastId) : undefined,
      signal,
      receive,
    );
    if (!result && status !== undefined && ![200, 404].includes(status))
      throw new Error(`A run's stream was answered with ${status}.`);
    return result !== undefined || status === 404;
  }).catch((error: unknown) => {
    throw new Error(`${String(error)} It had ${lastType} last.`);
  });
  return result;
}

/** The code is sound, so only a Stop or a fault may end it early, and a fault is never put down to the reader. */
function judge(
  ledger: Ledger,
  result: Result | undefined,
  run: { since: number; wasStopped: boolean },
): void {
  const message = result?.message ?? result?.cases.find(({ message }) => message)?.message ?? "";
  const end = (how: string, isRight: boolean): void => {
    ledger.count(`Runs that ended ${how}`);
    ledger.expect(isRight, `A run ended ${how} (${result?.status}), with no cause: ${message}`);
  };
  const isExcused = ledger.isExcused.bind(ledger);
  if (!result) return end("with 404, after their queue was killed", isExcused("forgotten", run.since));
  if (result.status === "ok") return end("ok", result.cases.length === 2);
  if (result.fault === "server") return end("as the server's fault", isExcused("server", run.since));
  if (result.status === "cancelled")
    return end(
      "cancelled",
      run.wasStopped || (/shutting down/.test(message) && isExcused("server", run.since)),
    );
  end("with their process killed", result.status === "failed" && isExcused("killed", run.since));
}
