import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { noIsolation } from "../../sandbox-server/jail/no-isolation";
import { descendantsOf, readProc, signalAll } from "../../sandbox-server/jail/process-tree";
import { isAlive, parentOf, stateOf } from "./processes";
import { launchScript, openJail } from "./shell";

const below = (word: string) =>
  descendantsOf(process.pid).filter((pid) => readProc(`${pid}/cmdline`).split("\0")[0].endsWith(word));
const reapers = () =>
  descendantsOf(process.pid).filter((pid) => readProc(`${pid}/cmdline`).includes("benchbook-reaper"));

/** Gives the processes with this name, once there are so many. */
async function found(name: string, count = 1) {
  await expect.poll(() => below(name)).toHaveLength(count);
  return below(name);
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ownership-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  chmodSync(folder, 0o755);
  return folder;
}

afterEach(() => expect.poll(() => [...reapers(), ...below("bwrap")]).toEqual([]));

test("a jail ends when it is killed at any moment of its start", async () => {
  const jail = await openJail();
  for (let step = 0; step < 60; step++) {
    const started = await launchScript(jail, "exec /bin/sleep 600");
    // A timer is too coarse to find the moment at which bubblewrap forks.
    for (const until = performance.now() + step ** 2 / 200; performance.now() < until;)
      await new Promise(setImmediate);
    const processes = below("bwrap");
    started.kill();
    await started.ended;
    await expect.poll(() => processes.filter(isAlive)).toEqual([]);
  }
});

// The real bubblewrap is in each of these states for microseconds. A script stays there.
describe.each([
  ["has not been announced", "/bin/sleep 600"],
  [
    "has a session of its own",
    `sh -c 'echo "{ \\"child-pid\\": $$ }" >&6; exec 6>&-; cat <&4 >/dev/null; exec setsid /bin/sleep 600'`,
  ],
])("an init that %s and would outlive bubblewrap", (_state, init) => {
  test.each(["we kill the jail", "someone else kills bubblewrap"])("ends when %s", async (how) => {
    const program = join(temporaryFolder(), "stand-in");
    writeFileSync(program, `#!/bin/sh\ncat <&5 >/dev/null\n${init} &\nexec 6>&-\nwait\n`);
    chmodSync(program, 0o755);
    const started = await launchScript(await openJail(program), "");
    const [orphan] = await found("sleep");
    if (how === "we kill the jail") started.kill();
    else process.kill(parentOf(orphan), "SIGKILL");
    await started.ended;
    await expect.poll(() => isAlive(orphan)).toBe(false);
  });
});

describe("a jail whose bubblewrap and init are suspended", () => {
  async function suspended() {
    const started = await launchScript(await openJail(), "echo ready; read line <&3; exit 7");
    await once(started.printed[0], "data");
    const both = await found("bwrap", 2);
    signalAll(both, "SIGSTOP");
    await expect.poll(() => both.map(stateOf)).toEqual(["T", "T"]);
    return started;
  }

  test("can be killed", async () => {
    const started = await suspended();
    started.kill();
    expect(await started.ended).toMatchObject({ signal: "SIGKILL" });
  });

  test("still tells how its guest ended", async () => {
    const started = await suspended();
    (await started.channel).write("go\n");
    expect(await started.ended).toMatchObject({ code: 7 });
  });
});

test.each([
  ["jail", "set-up"],
  ["jail", "frozen"],
  ["none", "frozen"],
])("nothing outlives kill -9 of the owner: isolation %s, guest %s", async (...moment) => {
  const owner = spawn(process.execPath, ["--import", "tsx", "tests/jail/fixtures/owner.mts", ...moment], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void owner.kill("SIGKILL"));
  await once(owner.stdout, "readable");
  const processes = descendantsOf(owner.pid);
  onTestFinished(() => signalAll(processes.filter(isAlive), "SIGKILL"));
  expect(processes.length).toBeGreaterThanOrEqual(3);
  owner.kill("SIGKILL");
  await expect.poll(() => processes.filter(isAlive)).toEqual([]);
});

test("a reaper that is killed is replaced", async () => {
  const started = await launchScript(await openJail(), "exec /bin/sleep 600");
  onTestFinished(() => started.kill());
  await expect.poll(reapers).toHaveLength(1);
  const [first] = reapers();
  process.kill(first, "SIGKILL");
  await expect.poll(() => reapers().filter((pid) => pid !== first)).toHaveLength(1);
  started.kill();
});

describe("without isolation", () => {
  const stray = "/usr/bin/setsid /bin/sleep 600 &";

  test("a kill also ends a process that has left the group", async () => {
    const started = await launchScript(noIsolation, `${stray} wait`);
    const [pid] = await found("sleep");
    started.kill();
    await started.ended;
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  test("a guest's end is told although a stray process holds its pipes", async () => {
    const started = await launchScript(noIsolation, `${stray} wait`);
    const [pid] = await found("sleep");
    onTestFinished(() => signalAll([pid], "SIGKILL"));
    process.kill(parentOf(pid), "SIGTERM");
    expect(await started.ended).toMatchObject({ signal: "SIGTERM" });
  });

  test.each(["/no/such/program", "no\0name"])("a launch of %j fails and leaves nothing", async (program) => {
    const folder = temporaryFolder();
    vi.stubEnv("TMPDIR", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(noIsolation.launch({ program, args: [], environment: {}, mounts: [] })).rejects.toThrow();
    expect(readdirSync(folder)).toEqual([]);
  });
});
