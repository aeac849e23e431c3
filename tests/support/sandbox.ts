import { afterAll, beforeAll } from "vitest";
import { defaultLimits, type Limits } from "../../sandbox-server/limits";
import { createSandbox, type Sandbox } from "../../sandbox-server/sandbox";
import type { RunEvent } from "../../src/core/events";
import type { RunRequest } from "../../src/core/request";

/** A real sandbox for the tests of one file or one `describe`. Only a patient run goes on after its first answer. */
export function useSandbox(limits: Partial<Limits> = {}, isolation: "jail" | "none" = "jail") {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await createSandbox({ limits: { ...defaultLimits, ...limits }, isolation });
  });
  afterAll(() => sandbox?.close());

  return {
    get sandbox() {
      return sandbox;
    },
    run: async (
      request: RunRequest,
      options: { signal?: AbortSignal; onEvent?: (event: RunEvent) => void } = {},
    ) => {
      const events: RunEvent[] = [];
      const result = await sandbox.run(
        { firstAnswer: !request.patient, ...request },
        {
          signal: options.signal ?? new AbortController().signal,
          emit(event) {
            events.push(event);
            options.onEvent?.(event);
          },
        },
      );
      return { result, events };
    },
  };
}
