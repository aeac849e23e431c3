import { expect, test } from "vitest";
import { CompilerBusy } from "../../sandbox-server/runner/compiler-host";
import { SandboxClosed } from "../../sandbox-server/runner/cpu";
import { Stalled } from "../../sandbox-server/runner/guest-watch";
import { post } from "../support/api";
import { greeting } from "../support/programs";
import { startApp } from "./start-app";

test.each([new CompilerBusy("Busy."), new Stalled("Killed."), new SandboxClosed()])(
  "an editor is told when to ask again after %s",
  async (error) => {
    const { url } = await startApp({ compiler: { check: () => Promise.reject(error) } });
    const response = await post(`${url}/api/diagnostics`, greeting);
    expect([response.status, await response.json()]).toEqual([503, { message: error.message }]);
    expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(0);
  },
);
