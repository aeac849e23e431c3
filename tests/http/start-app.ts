import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { Readiness, type RunPolicy } from "../../sandbox-server/admission/readiness";
import { createApp } from "../../sandbox-server/http/app";
import type { AccessPolicy } from "../../sandbox-server/http/guards/guard";
import { KeyCheck } from "../../sandbox-server/http/guards/key-check";
import { defaultLimits, type Limits } from "../../sandbox-server/limits";
import { EmbeddedQueue } from "../../sandbox-server/queue/embedded-queue";
import { queueSettings, type QueueSettings } from "../../sandbox-server/queue/settings";
import type { Sandbox } from "../../sandbox-server/sandbox";
import { Store } from "../../sandbox-server/store/store";
import { jdk, steeredRuns } from "../queue/support";

interface AppOptions {
  /** The built site. */
  files?: Record<string, string | Buffer>;
  access?: Partial<Omit<AccessPolicy, "accessKey">> & { accessKey?: string };
  connections?: number;
  policy?: RunPolicy;
  limits?: Partial<Limits>;
  queue?: Partial<QueueSettings>;
  /** What the editor's routes ask. */
  compiler?: Partial<Pick<Sandbox, "check" | "complete">>;
  /** Stays so until the test calls `open`. */
  isSettingUp?: boolean;
}

/** The real app, queue and store on a loopback port, for one test. Runs end when the test says. */
export async function startApp(options: AppOptions = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), "benchbook-site-"));
  const siteFolder = path.join(folder, "build");
  for (const [name, text] of Object.entries(options.files ?? {})) {
    await mkdir(path.dirname(path.join(siteFolder, name)), { recursive: true });
    await writeFile(path.join(siteFolder, name), text);
  }
  const runs = steeredRuns();
  const limits = { ...defaultLimits, ...options.limits };
  const key = options.access?.accessKey;
  const accessKey = key ? new KeyCheck(key, folder) : undefined;
  const access = { host: "127.0.0.1", allowedOrigins: [], ...options.access, accessKey };
  const readiness = new Readiness("jail", options.policy);
  const queue = new EmbeddedQueue(runs.execute, { ...queueSettings(limits), ...options.queue });
  const store = new Store(path.join(folder, "data"));
  const app = await createApp({
    access,
    limits,
    readiness,
    queue,
    store,
    siteFolder,
    connections: options.connections,
  });
  onTestFinished(async () => {
    await queue.close();
    const closed = app.close();
    app.server.closeAllConnections();
    await closed;
    store.close();
    await rm(folder, { recursive: true });
  });

  const installed = [jdk, { ...jdk, id: "dotnet-10", languages: ["csharp"] }];
  const sandbox = { readyRuntimes: async () => [...installed], ...options.compiler };
  const open = (failures = new Map()) => readiness.open(sandbox, failures, []);
  if (!options.isSettingUp) await open();
  const url = await app.listen({ host: access.host, port: 0 });
  return { ...runs, url, app, store, readiness, open, installed };
}

export async function expectRefusal(answer: Response | Promise<Response>, status: number, message: RegExp) {
  const response = await answer;
  expect({ status: response.status, ...(await response.json()) }).toEqual({
    status,
    message: expect.stringMatching(message),
  });
}
