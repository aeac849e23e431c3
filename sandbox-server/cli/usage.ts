import { InvalidArgumentError, Option } from "commander";
import { readLimits, type Limits } from "../limits";

/** A wrong call, which exits with 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a failure that only a wrong call can have caused. */
export function throwAsUsageError(error: unknown): never {
  throw new UsageError(messageOf(error));
}

export function limitsFromEnvironment(): Limits {
  try {
    return readLimits(process.env);
  } catch (error) {
    throwAsUsageError(error);
  }
}

export const NO_ISOLATION_WARNING =
  "Code runs without isolation: it can read, change and send anything that you can. Run only code that you trust.";

export function noIsolationOption(): Option {
  return new Option(
    "--no-isolation",
    "run code with no jail, and with all your rights; only for code you trust",
  );
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Use a number from 0 to 65535.");
  return Number(text);
}

export function parseHttpUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw new InvalidArgumentError("Use an address that starts with http:// or https://.");
  return url;
}

export function parseOrigin(text: string): string {
  const { href, origin } = parseHttpUrl(text);
  if (origin.includes("*")) throw new InvalidArgumentError("Name one origin in full, with no wildcard.");
  if (href !== `${origin}/`) throw new InvalidArgumentError(`Use a scheme, host and port alone: ${origin}`);
  return origin;
}

/** Makes an option repeatable. */
export function collect<Value>(parse: (text: string) => Value) {
  return (text: string, earlier: Value[] = []): Value[] => [...earlier, parse(text)];
}
