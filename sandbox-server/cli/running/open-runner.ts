import { Option, type Command } from "commander";
import { limitsFromEnvironment, noIsolationOption, parseHttpUrl } from "../usage";
import { LocalRunner } from "./local-runner";
import { remoteServer, SERVER_VARIABLE } from "./remote-server";
import type { Runner } from "./runner";

export interface RunnerOptions {
  server?: URL;
  isolation: boolean;
}

export function takingRunner(command: Command): Command {
  return command
    .addOption(
      new Option("--server <url>", "run on the Benchbook server of this address or join link")
        .env(SERVER_VARIABLE)
        .argParser(parseHttpUrl),
    )
    .addOption(noIsolationOption().conflicts("server"));
}

export async function openRunner({ server, isolation }: RunnerOptions): Promise<Runner> {
  if (!server) return new LocalRunner(limitsFromEnvironment(), isolation ? "jail" : "none");
  // Loaded on demand, so that a local run does not pay for an HTTP client.
  const { RemoteRunner } = await import("./remote-runner");
  return new RemoteRunner(remoteServer(server, process.env[SERVER_VARIABLE]));
}
