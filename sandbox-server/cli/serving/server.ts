import type { FastifyInstance } from "fastify";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { defaultRuntimes } from "../../../src/core/languages";
import { runtimes } from "../../../src/core/runtimes";
import { Readiness, type Failures, type RunPolicy } from "../../admission/readiness";
import { createApp } from "../../http/app";
import { isEveryInterface, localOrigin } from "../../http/guards/addresses";
import { isBuilt, SITE_NOT_BUILT } from "../../http/routes/site";
import type { Limits } from "../../limits";
import { log } from "../../log";
import { packageRoot } from "../../package-root";
import { EmbeddedQueue } from "../../queue/embedded-queue";
import type { RunQueue } from "../../queue/run-queue";
import { queueSettings } from "../../queue/settings";
import { shutdownStep } from "../../queue/shutdown-step";
import type { Sandbox, SandboxSettings } from "../../sandbox";
import { openSandbox, setUpRuntime } from "../../setup/open-sandbox";
import { Store } from "../../store/store";
import { aborted, interruptSignal } from "../interrupt";
import { warn } from "../output/terminal";
import { messageOf, NO_ISOLATION_WARNING } from "../usage";

/** The options of `benchbook serve`, once they have been checked. */
export interface ServerOptions {
  port: number;
  host: string;
  data: string;
  maxDataMb: number;
  isolation: boolean;
  longPresets: boolean;
  logLevel: string;
  publicUrl?: string;
  allowOrigin?: string[];
  trustProxy?: string[];
  accessKey?: string;
  slots?: number[][];
  queue?: string;
  /** The folder of a built site, to serve in place of the book. */
  site?: string;
  /** Where a development server shows the pages, and passes the API on to this one. */
  pagesAt?: string;
}

/** Listens first and sets up behind it, so that the book can be read while runtimes install. */
export async function serveUntilInterrupted(options: ServerOptions, limits: Limits): Promise<void> {
  const {
    port,
    host,
    publicUrl,
    accessKey,
    allowOrigin = [],
    trustProxy,
    slots,
    data,
    site,
    pagesAt,
  } = options;
  const access = { host, publicUrl, accessKey, allowedOrigins: allowOrigin, trustedProxies: trustProxy };
  const isolation = options.isolation ? "jail" : "none";
  log.level = options.logLevel;
  const interrupted = interruptSignal();
  const siteFolder = path.resolve(site ?? path.join(packageRoot, "build"));
  const store = new Store(data, options.maxDataMb * 2 ** 20);
  const { queue, readiness } = await openQueue(options, { limits, isolation, slots }, interrupted);
  const app = await createApp({ access, limits, readiness, queue, store, siteFolder });

  const ownAddress = await listen(app, port, host);
  if (!pagesAt) announce(ownAddress, options);
  const address = pagesAt ?? ownAddress;
  const warnings = isolation === "none" ? [NO_ISOLATION_WARNING] : [];
  for (const warning of warnings) warn(`WARNING: ${warning}`);
  if (!pagesAt && !isBuilt(siteFolder)) warn(SITE_NOT_BUILT);
  if (store.problem) warn(`WARNING: ${store.problem} It is in ${data}; --data names another folder.`);

  let sandbox: Sandbox | undefined;
  const progress = (message: string) => {
    warn(message);
    readiness.progress(message);
  };
  void openSandbox({ limits, isolation, slots, progress, signal: interrupted })
    .then(async (opened) => {
      sandbox = opened;
      const failures = await setUpDefaults(sandbox, progress, interrupted, !options.queue);
      const problems = [...failures.values()];
      if (problems.length === defaultRuntimes.length) throw new Error(problems.join("\n"));
      await readiness.open(sandbox, failures, warnings);
      if (!interrupted.aborted) warn([...problems, `Ready to run code at ${address}`].join("\n"));
    })
    .catch((error: unknown) => {
      readiness.giveUp(messageOf(error));
      const loss = options.queue ? "The editor gets no help from a compiler" : "No code can run";
      if (!interrupted.aborted) warn(`${messageOf(error)}\n${loss} here, but the book is at ${address}`);
    });

  await aborted(interrupted);
  log.info("shutting down");
  await shutdownStep("the runs to stop", 10, () => queue.close());
  await Promise.all([
    shutdownStep("the sandbox to close", 10, async () => sandbox?.close()),
    shutdownStep("the watchers to read their last event", 1, () => app.close()),
  ]);
  store.close();
}

async function listen(app: FastifyInstance, port: number, host: string): Promise<string> {
  await app.listen({ port, host }).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Error(
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${message}`,
    );
  });
  return localOrigin(host, (app.server.address() as AddressInfo).port);
}

function announce(address: string, { host, publicUrl, accessKey }: ServerOptions): void {
  process.stdout.write(`Benchbook is at ${address}${publicUrl ? ` and ${publicUrl}` : ""}\n`);
  // What is not a terminal is a journal or a file, which others may read.
  const key = process.stdout.isTTY ? accessKey : "KEY, with the access key in place of KEY";
  if (accessKey) process.stdout.write(`The join link is ${publicUrl ?? address}/#key=${key}\n`);
  if (isEveryInterface(host) && !publicUrl)
    warn("To admit other machines, give the address that they use as --public-url.");
}

/** One runtime's failure leaves the others usable. */
async function setUpDefaults(
  sandbox: Sandbox,
  progress: (message: string) => void,
  signal: AbortSignal,
  measuresHere: boolean,
): Promise<Failures> {
  const failures: Failures = new Map();
  for (const id of defaultRuntimes) {
    try {
      signal.throwIfAborted();
      await setUpRuntime(sandbox, id, progress, signal);
      signal.throwIfAborted();
      if (!measuresHere) continue;
      progress(`Warming up ${runtimes[id].label}`);
      await sandbox.warm(id, signal);
    } catch (error) {
      const advice = `Try \`benchbook setup ${id}\`, then restart the server.`;
      failures.set(id, `${runtimes[id].label} could not be set up. ${messageOf(error)}\n${advice}`);
    }
  }
  return failures;
}

/** The queue on Valkey if there is an address for it, and else the embedded one, with what tells if it can take a run. */
async function openQueue(
  { queue: queueUrl, longPresets, accessKey }: ServerOptions,
  { limits, isolation, slots }: SandboxSettings,
  signal: AbortSignal,
): Promise<{ queue: RunQueue; readiness: Readiness }> {
  const settings = queueSettings(limits);
  const policy: RunPolicy = {
    ...(!longPresets && { longPresets }),
    ...(accessKey && { needsKey: true }),
  };
  if (queueUrl) {
    // Loaded on demand, so that a server on its own does not pay for BullMQ.
    const { ValkeyQueue } = await import("../../queue/valkey/valkey-queue");
    const queue = await ValkeyQueue.open(queueUrl, settings, signal);
    return { queue, readiness: new Readiness(isolation, { ...policy, workers: () => queue.workers }) };
  }
  const readiness = new Readiness(isolation, policy);
  const queue = new EmbeddedQueue((request, run) => readiness.sandbox.run(request, run), settings, slots);
  return { queue, readiness };
}
