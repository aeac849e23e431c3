import { expect, test } from "vitest";
import { deniedCalls } from "../../sandbox-server/jail/system-call-filter";
import { useSandbox } from "../support/sandbox";

const jailed = useSandbox();
const free = useSandbox({}, "none");

const EPERM = 1;

const listed = (name: string) => `("${name}", ${deniedCalls[name][process.arch]})`;

const calling = (names: string[]) => `
using System.Runtime.InteropServices;
foreach (var (name, number) in new[] { ${names.map(listed).join(", ")} })
{
    syscall(number, -1, -1, -1, -1, -1, -1);
    Console.WriteLine($"{name} {Marshal.GetLastPInvokeError()}");
}
[DllImport("libc", SetLastError = true)]
static extern long syscall(long number, long a, long b, long c, long d, long e, long f);
`;

async function refusedBy(sandbox, names: string[]) {
  const { result } = await sandbox.run({ language: "csharp", source: calling(names) });
  expect(result.status, result.message).toBe("ok");
  const lines = result.output.split("\n").map((line) => line.split(" "));
  return lines.filter(([, error]) => Number(error) === EPERM).map(([name]) => name);
}

test("the jail refuses the calls that no benchmark needs", async () => {
  const refused = await refusedBy(jailed, Object.keys(deniedCalls));
  expect(refused).toEqual(Object.keys(deniedCalls));
  expect(refused).toEqual(
    expect.arrayContaining(["ptrace", "bpf", "io_uring_setup", "keyctl", "userfaultfd", "shmget"]),
  );
});

test("it is the jail that refuses them", async () => {
  // With a size of -1 this call makes nothing, so it is safe outside the jail.
  expect(await refusedBy(free, ["shmget"])).toEqual([]);
});
