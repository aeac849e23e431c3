import { expect, onTestFinished, test, vi } from "vitest";
import { Readiness } from "../../sandbox-server/admission/readiness";
import { SetUp } from "../../sandbox-server/cli/serving/set-up";
import { openSandbox, setUpRuntime } from "../../sandbox-server/setup/open-sandbox";
import { jdk } from "../queue/support";
import { useEmptyCache, writeFiles } from "../setup/support";

const clock = vi.hoisted(() => ({ seconds: 0, onTick() {} }));
vi.mock("node:timers/promises", () => ({
  async setTimeout(milliseconds) {
    clock.seconds += milliseconds / 1000;
    clock.onTick();
  },
}));
vi.mock("../../sandbox-server/setup/open-sandbox");
vi.mock("../../sandbox-server/cli/output/terminal");

/** .NET fails so many times. Gives the time of each attempt at it, and what health said just before. */
async function setUpFailing(times: number) {
  clock.seconds = 0;
  const readiness = new Readiness("jail");
  const sandbox = { warm: vi.fn(), close() {}, readyRuntimes: async () => [jdk, { id: "dotnet-10" }] };
  const attempts = [];
  vi.mocked(openSandbox).mockResolvedValue(sandbox);
  vi.mocked(setUpRuntime).mockImplementation(async (_sandbox, id) => {
    if (id !== "dotnet-10") return;
    attempts.push({ at: clock.seconds, ...readiness.health, runtimes: await readiness.runtimes() });
    if (attempts.length <= times) throw new Error("The proxy http://me:secret@proxy.example refuses.");
  });
  const options = { settings: {}, warnings: [], address: "", measuresHere: true };
  await new SetUp(readiness, options, new AbortController().signal).close();
  return { attempts, readiness, sandbox };
}

test("a failed install says why, leaves the other runtime usable, and is tried again with growing pauses", async () => {
  useEmptyCache();
  const { attempts, readiness, sandbox } = await setUpFailing(8);
  const pauses = attempts.slice(1).map(({ at }, index) => at - attempts[index].at);
  expect(pauses).toEqual([5, 10, 20, 40, 80, 160, 300, 300]);
  expect(attempts[2]).toMatchObject({
    status: "ready",
    message: expect.stringMatching(/http:\/\/proxy.example refuses.*tries again.*10 s/s),
    runtimes: [jdk],
  });
  expect(readiness.health).toEqual({ status: "ready", isolation: "jail" });
  expect(await readiness.runtimes()).toHaveLength(2);
  expect(sandbox.warm.mock.calls.map(([id]) => id)).toEqual(["jdk-25", "dotnet-10"]);
});

test("a set-up by hand ends the pause", async () => {
  const cache = useEmptyCache();
  clock.onTick = () => clock.seconds > 40 && writeFiles(cache, { "dotnet-10-abc/.complete": "" });
  onTestFinished(() => void (clock.onTick = () => {}));
  const { attempts } = await setUpFailing(4);
  expect(attempts.map(({ at }) => at)).toEqual([0, 5, 15, 35, 41]);
});
