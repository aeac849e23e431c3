import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { namespaceAdvice } from "../../sandbox-server/setup/namespace-advice";
import { installables } from "../../src/core/languages";
import { isAlive } from "../support/programs";
import { benchbook } from "../support/server";
import { scratchFolder } from "./support";

const call = (args, options = {}) => benchbook(args, options).exit;

describe("benchbook setup", () => {
  test("--all says that each runtime is ready, and has nothing to install the second time", async () => {
    const { code, stdout, stderr } = await call(["setup", "--all"]);
    expect(code, stderr).toBe(0);
    for (const id of installables) expect(stdout).toContain(`${id} is ready`);
    expect(stdout).toContain("The jail is ready.");
    expect((await call(["setup", "--all"])).stderr).toBe("");
  });

  test("refuses an unknown id with the valid ones, before it installs anything", async () => {
    const { code, stdout, stderr } = await call(["setup", "jdk-21", "jdk-99"]);
    expect(code).toBe(2);
    expect(stdout).toBe("");
    expect(stderr).toContain("jdk-99");
    expect(stderr).toContain(installables.join(", "));
  });

  test("ends at Ctrl+C without a word, and ends the install with it", async () => {
    const PATH = scratchFolder({ micromamba: '#!/bin/sh\necho $$ > "$PATH/pid"\nexec /bin/sleep 600\n' });
    const env = { BENCHBOOK_CACHE: scratchFolder(), PATH };
    const { child, exit } = benchbook(["setup", "mono-6", "dotnet-8"], { env });
    const pidFile = join(PATH, "pid");
    const pid = await vi.waitUntil(
      () => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8")),
      60_000,
    );

    child.kill("SIGINT");
    expect(await exit).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^Installing mono .*\n$/),
    });
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  test("reports each step that fails", async () => {
    const PATH = scratchFolder({ micromamba: "#!/bin/sh\necho offline\nexit 1\n" });
    const { code, stderr } = await call(["setup", "mono-6"], {
      env: { BENCHBOOK_CACHE: scratchFolder(), PATH },
    });
    expect(code).toBe(1);
    expect(stderr).toMatch(/Could not install (\.NET 10|Mono 6)\. micromamba failed .*\noffline/);
    expect(stderr).toContain("Could not install bubblewrap.");
  });
});

describe("benchbook doctor", () => {
  test("passes a machine that is set up", async () => {
    const { code, stdout } = await call(["doctor"]);
    expect(code, stdout).toBe(0);
    expect(stdout).toContain("\nJava and C# can run.");
    for (const subject of ["cache", "jail", "memory", ...installables])
      expect(stdout).toMatch(RegExp(`^ok +${subject} `, "m"));
  });

  test("names what is missing, with the command that installs it", async () => {
    const { code, stdout } = await call(["doctor"], { env: { BENCHBOOK_CACHE: scratchFolder(), PATH: "" } });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^problem +jail .*`benchbook setup`/m);
    expect(stdout).toMatch(/^absent +mono-6 .*`benchbook setup mono-6`/m);
    expect(stdout).toMatch(/^absent +scala .*`benchbook setup scala`/m);
  });

  test("passes on the complaint of a bubblewrap that does not start", async () => {
    const script = `case $1 in
      --help) echo --size --disable-userns;;
      --version) echo bubblewrap 0.9.0;;
      *) echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1;;
    esac`;
    const PATH = join(scratchFolder({ "bin/bwrap": `#!/bin/sh\n${script}\n` }), "bin");
    const { code, stdout } = await call(["doctor"], { env: { BENCHBOOK_CACHE: scratchFolder(), PATH } });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^problem +jail .*setting up uid map: Permission denied\n.*user namespaces/im);
  });

  test.each(["darwin", "win32"])("names the three ways to run on %s", async (platform) => {
    const { code, stdout } = await call(["doctor"], { platform, env: { BENCHBOOK_CACHE: scratchFolder() } });
    expect(code).toBe(1);
    for (const way of ["remote sandbox", "WSL2", "--no-isolation"]) expect(stdout).toContain(way);
  });

  test.each([
    [
      { "proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n" },
      'profile benchbook-bwrap "/opt/bwrap"',
    ],
    [{ "proc/sys/kernel/unprivileged_userns_clone": "0\n" }, "sysctl -w kernel.unprivileged_userns_clone=1"],
    [{ "proc/sys/user/max_user_namespaces": "0\n" }, "sysctl -w user.max_user_namespaces="],
    [{ ".dockerenv": "" }, "This is a container"],
    [{ "proc/sys/kernel/apparmor_restrict_unprivileged_userns": "0\n" }, "unshare --user true"],
  ])("knows what %j means", (files, advice) => {
    expect(namespaceAdvice("/opt/bwrap", scratchFolder(files))).toContain(advice);
  });
});
