import { expect, test } from "vitest";
import { setupBehind } from "../../src/core/runs";
import { scriptedSlot } from "./scripted-slot";

const traits = { firstCall: {} as never };
const reply = (process, body) => process.after(5, () => process.say({ type: "reply", body }));

test.each(["hangs", "throws", "lies"])(
  "values are asked for after all measuring, and one that %s costs no other",
  async (name) => {
    let calls = 0;
    const answers = {
      steady: (process) => reply(process, { text: "7", digest: "7" }),
      random: (process) => reply(process, { text: "1", digest: String(calls++) }),
      hangs: () => {},
      throws: (process) => process.say({ type: "failure", message: "no" }),
      lies: (process) => reply(process, { text: "x".repeat(1000) }),
    };
    const { run } = scriptedSlot({ traits, call: (process, asked) => answers[asked](process) });
    const { result, events, left } = await run(`steady ${name} random`);
    expect(result.status).toBe("ok");
    expect(result.cases.map(({ returned }) => returned)).toEqual([
      { text: "7", digest: "7" },
      undefined,
      { text: "1", varies: true },
    ]);
    const types = events.map(({ type }) => type);
    expect(types.indexOf("returned")).toBeGreaterThan(types.lastIndexOf("sample"));
    expect(left).toEqual([]);
  },
);

test("a case fails by name where its process does not run with what was asked for", async () => {
  const { run } = scriptedSlot({
    traits: { unmetSetting: ({ collector }) => (collector === "G1" ? undefined : "G1 is not in effect.") },
    iterate: {
      a: (process) => process.work(25, { observed: { collector: "G1" } }),
      b: (process) => process.work(25, { observed: { collector: "Serial" } }),
    },
  });
  expect((await run("a b")).result.cases).toMatchObject([
    { status: "ok", observed: { collector: "G1" } },
    { status: "failed", message: "G1 is not in effect.", samples: [] },
  ]);
});

test("a value that changes with its process is not compared", async () => {
  const { run, launcher } = scriptedSlot({
    traits: { firstCall: { differsByProcess: true } as never },
    call: (process) => reply(process, { text: "1", digest: String(launcher.processes.indexOf(process)) }),
  });
  expect((await run("a")).result.cases[0].returned).toEqual({ text: "1", varies: true });
});

test("a result names the runtime that ran, and a comparison of runtimes cannot be overruled", async () => {
  const { run } = scriptedSlot({
    traits: { info: { class: "A", name: "a", mode: "avgt", params: {}, runtime: "jdk-21" } },
  });
  const alone = (await run("a")).result;
  expect([alone.runtime, setupBehind(alone).runtime]).toEqual(["jdk-21", "jdk-25"]);
  const { result } = await run("a", { compare: [{ runtime: "jdk-21" }, { runtime: "jdk-25" }] });
  expect(result).toMatchObject({
    status: "failed",
    message: expect.stringContaining("asks for JDK 21"),
    cases: [],
  });
});
