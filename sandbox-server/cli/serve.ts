import { Command } from "commander";
import { isLoopback } from "../http/addresses";
import {
  collect,
  limitsFromEnvironment,
  noIsolationOption,
  parseOrigin,
  parsePort,
  UsageError,
} from "./usage";

interface ServeOptions {
  port: number;
  host: string;
  publicUrl?: string;
  allowOrigin?: string[];
  isolation: boolean;
}

export function serveCommand(): Command {
  return new Command("serve")
    .description("serve the book and its sandbox on one port")
    .option("--port <number>", "0 picks a free port", parsePort, 3000)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--data <folder>", "where shared links will be kept; nothing is stored there yet")
    .option("--public-url <url>", "also answer at this address, as behind a proxy", parseOrigin)
    .option(
      "--allow-origin <origin>",
      "let the pages of another site run code here; repeatable",
      collect(parseOrigin),
    )
    .addOption(noIsolationOption())
    .action(serve);
}

async function serve({ port, host, publicUrl, allowOrigin = [], isolation }: ServeOptions): Promise<void> {
  // Node takes an empty host for every interface, which an unset shell variable must not cause.
  if (!host) throw new UsageError("--host is empty. Give an address, such as 127.0.0.1.");
  const exposing = [
    !isLoopback(host) && `--host ${host}`,
    publicUrl && "--public-url",
    allowOrigin[0] && "--allow-origin",
  ];
  const flag = exposing.find(Boolean);
  if (flag && !isolation) {
    throw new UsageError(
      `${flag} cannot be used with --no-isolation: without isolation, only this machine's own pages may run code, on loopback.`,
    );
  }
  const limits = limitsFromEnvironment();
  // Loaded on demand, so that the other commands do not pay for an HTTP server.
  const { serveUntilInterrupted } = await import("./server-life");
  const audience = { host, publicUrl, allowedOrigins: allowOrigin };
  await serveUntilInterrupted({ port, audience, limits, isolation: isolation ? "jail" : "none" });
}
