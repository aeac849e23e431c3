import { Counter, Gauge, Registry } from "prom-client";
import { z } from "zod";
import { healthSchema, readyRuntimeSchema } from "../../../src/core/request";
import { runOutcomeSchema } from "../../../src/core/result";
import { log } from "../../log";
import type { QueueStatistics } from "../../queue/run-queue";
import { addressOf } from "../client";
import { answer, named, type Api } from "../openapi";
import type { RouteParts } from "../parts";

const stillSettingUp = answer("Still setting up", named("Health", healthSchema));
const getHealth = {
  operationId: "getHealth",
  summary: "Whether code can run",
  response: { 200: answer("Set-up has ended", healthSchema), 503: stillSettingUp },
};
const listRuntimes = {
  operationId: "listRuntimes",
  summary: "The runtimes that are ready",
  response: {
    200: answer("The runtimes", named("Runtimes", z.array(readyRuntimeSchema))),
    503: stillSettingUp,
  },
};
const getMetrics = {
  operationId: "getMetrics",
  summary: "The queue's figures",
  needsKey: true,
  response: { 200: answer("For Prometheus", z.string(), "text/plain") },
};

export function healthRoutes(app: Api, { readiness, queue }: RouteParts): void {
  app.get("/api/health", { schema: getHealth }, async (_request, reply) => {
    const { health } = readiness;
    return reply.code(health.status === "ready" ? 200 : 503).send({ ...health, stalled: queue.stall });
  });
  app.get("/api/runtimes", { schema: listRuntimes }, async (_request, reply) => {
    if (readiness.health.status === "setting-up") return reply.code(503).send(readiness.health);
    return readiness.runtimes();
  });
}

/** Logs and counts the API's answers, and serves `/metrics` for Prometheus. */
export function monitoring(app: Api, { queue, seats }: RouteParts): void {
  const answers = new Counter({
    name: "benchbook_http_responses_total",
    help: "Answers of this process's API.",
    labelNames: ["method", "route", "status"],
    registers: [],
  });

  app.addHook("onResponse", async (request, { statusCode: status, elapsedTime }) => {
    // The route's pattern, since the address itself may hold an id.
    const { method, routeOptions } = request;
    const route = routeOptions.url;
    if (!route?.startsWith("/api/")) return;
    answers.inc({ method, route, status });
    const isRefusal = status >= 400 && method !== "GET";
    const line = {
      method,
      route,
      status,
      address: addressOf(request),
      milliseconds: Math.round(elapsedTime),
    };
    log[isRefusal ? "info" : "debug"](line, isRefusal ? "request refused" : "request answered");
  });

  app.get("/metrics", { schema: getMetrics }, async (_request, reply) => {
    // A queue that is out of reach is when the operator most needs an answer.
    const registry = metricsOf(
      await queue.statistics().catch(() => undefined),
      queue.stall,
      seats.watchers.taken,
    );
    registry.registerMetric(answers);
    return reply
      .type(registry.contentType)
      .header("cache-control", "no-store")
      .send(await registry.metrics());
  });
}

/** Read at each scrape. prom-client's default metrics would wake the process every 10 ms, measurement or not. */
function metricsOf(
  queue: QueueStatistics | undefined,
  stall: string | undefined,
  watchers: number,
): Registry {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `benchbook_${name}`, help, registers: [registry] });
  const gauge = (name: string, help: string, value: number) => new Gauge(named(name, help)).set(value);
  const total = (name: string, help: string, value: number) =>
    new Counter(named(`${name}_total`, help)).inc(value);

  gauge("watchers", "Open event streams of this process.", watchers);
  gauge("resident_memory_bytes", "The memory of this process, without its jails.", process.memoryUsage.rss());
  gauge("queue_up", "1 if the queue answers.", Number(queue !== undefined));
  gauge("queue_stalled", "1 while the queue makes no progress.", Number(stall !== undefined));
  if (!queue) return registry;

  gauge("runs_waiting", "Runs in the queue.", queue.waiting);
  gauge("runs_running", "Runs under way.", queue.running);
  gauge("workers", "Slots, or connected workers.", queue.workers);
  total("run_requests", "Accepted requests for a run.", queue.requests);
  total("run_requests_joined", "Those that shared a run already in flight.", queue.joined);
  total("runs_started", "Runs that were given to a slot or a worker.", queue.started);
  total("run_wait_seconds", "How long those runs waited.", queue.waitedSeconds);
  total("run_seconds", "How long the ended ones ran.", queue.ranSeconds);
  const ended = new Counter({ ...named("runs_ended_total", "Ended runs."), labelNames: ["status"] });
  for (const status of runOutcomeSchema.shape.status.options) ended.inc({ status }, queue.ended[status] ?? 0);
  return registry;
}
