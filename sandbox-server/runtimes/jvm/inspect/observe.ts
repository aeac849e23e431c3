import { join } from "node:path";
import type { Launch, RunServices } from "../../../runner/adapter";
import type { Guest } from "../../../runner/guest";
import { listingIn } from "../../../runner/listings";
import type { BuiltJdk } from "../build";

const FIRST_MILLISECONDS = 300;
const STEP_MILLISECONDS = 100;
const PATIENCE_MILLISECONDS = 2200;
/** A loop's first compilation is thrown away when the loop first ends, so the JIT needs a few more iterations. */
const SETTLING_STEPS = 4;

/** These report on the JIT and do not steer it. The file keeps the report apart from what the reader prints. */
const REPORTING = [
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:+PrintCompilation",
  "-XX:+DebugNonSafepoints",
  "-XX:+LogVMOutput",
  "-XX:LogFile=jit.log",
];

/** Runs a case until C2 has compiled its loops, or for as long as is reasonable, and gives the JIT's log. */
export async function observeJit(
  run: RunServices,
  launch: Launch,
  { built, readerPackage, stubs }: { built: BuiltJdk; readerPackage: string; stubs: string[] },
): Promise<string> {
  const guest = await run.warmUp(reporting(launch, readerPackage), FIRST_MILLISECONDS);
  try {
    await untilCompiled(guest, stubs);
    guest.send(["library", join(built.folder, "compiler.jar")]);
    return listingIn(await guest.ask(["main", "benchbook.compiler.JitLog"]));
  } finally {
    await guest.close();
  }
}

async function untilCompiled(guest: Guest, stubs: string[]): Promise<void> {
  // Only a listing of machine code names a place in a method this way. It escapes all but ASCII.
  const isCompiled = (stub: string): boolean => guest.output().includes(`${stub.split(/[^!-~]/).at(-1)}@`);
  const start = performance.now();
  for (let calm = 0; calm < SETTLING_STEPS;) {
    const { settled } = await guest.iterate("warmup", STEP_MILLISECONDS, false);
    if (settled && stubs.every(isCompiled)) calm++;
    // A JIT that is still at work gets twice as long.
    if (performance.now() - start > PATIENCE_MILLISECONDS * (settled ? 1 : 2)) return;
  }
}

function reporting({ command, opening, ...rest }: Launch, readerPackage: string): Launch {
  return {
    ...rest,
    command: { ...command, args: [...REPORTING, ...command.args] },
    opening: opening.map((fields) =>
      fields[0] === "directives" ? ["directives", withPrinting(fields[1] ?? "[]", readerPackage)] : fields,
    ),
  };
}

/** Only the first directive that matches a method applies, so each must keep JMH's hints. */
function withPrinting(directives: string, readerPackage: string): string {
  const [hints] = JSON.parse(directives) as object[];
  const match = `${readerPackage.replaceAll(".", "/")}*.*`;
  return JSON.stringify([
    { ...hints, match, c2: { PrintInlining: true, PrintAssembly: true } },
    { ...hints, c2: { PrintInlining: true } },
  ]);
}
