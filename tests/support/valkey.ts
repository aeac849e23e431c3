import { afterAll, beforeAll } from "vitest";
import { startValkey, type ValkeyServer } from "./valkey-server";

/** A real Valkey for the tests of one file. It is there once they begin. */
export function useValkey(): ValkeyServer {
  const valkey = {} as ValkeyServer;
  beforeAll(async () => void Object.assign(valkey, await startValkey()));
  afterAll(() => valkey.close());
  return valkey;
}
