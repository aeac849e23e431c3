import { beforeAll, describe, expect, test, vi } from "vitest";
import { systemCallFilter } from "../../sandbox-server/jail/system-call-filter";
import { useSandbox } from "../support/sandbox";
import { callsToRefuse } from "./kernel-numbers";

vi.mock("../../sandbox-server/jail/system-call-filter", { spy: true });

const EPERM = 1;
const calls = callsToRefuse(process.arch);

const source = `
using System.Runtime.InteropServices;
foreach (var (name, number) in new[] { ${calls.map(([name, number]) => `("${name}", ${number})`).join(", ")} })
{
    syscall(number, -1, -1, -1, -1, -1, -1);
    if (Marshal.GetLastPInvokeError() == ${EPERM}) Console.WriteLine(name);
}
[DllImport("libc", SetLastError = true)]
static extern long syscall(long number, long a, long b, long c, long d, long e, long f);
`;

async function refusedBy({ run }: ReturnType<typeof useSandbox>) {
  const { result } = await run({ language: "csharp", source });
  expect(result.status, result.message).toBe("ok");
  return result.output.split("\n").filter(Boolean);
}

describe("the jail", () => {
  const sandbox = useSandbox();

  test("refuses the calls that no benchmark needs", async () => {
    expect(await refusedBy(sandbox)).toEqual(calls.map(([name]) => name));
  });
});

describe("the same jail with a filter that allows everything", () => {
  // A filter's last instruction allows the call.
  beforeAll(() => void vi.mocked(systemCallFilter).mockReturnValue(systemCallFilter().subarray(-8)));
  const sandbox = useSandbox();

  test("refuses none, but for those that a machine's own settings may keep from ordinary users", async () => {
    const upToTheMachine = ["bpf", "perf_event_open", "io_uring_setup", "userfaultfd"];
    expect((await refusedBy(sandbox)).filter((name) => !upToTheMachine.includes(name))).toEqual([]);
  });
});
