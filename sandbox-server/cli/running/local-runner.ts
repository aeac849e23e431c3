import { isCompiler, requiredTools, defaultRuntimes, type Installable } from "../../../src/core/languages";
import type { RunRequest } from "../../../src/core/request";
import type { Result } from "../../../src/core/result";
import { requestedSetups } from "../../../src/core/setup";
import type { Limits } from "../../limits";
import type { Sandbox } from "../../sandbox";
import { openSandbox, setUpRuntime } from "../../setup/open-sandbox";
import type { Progress } from "../../toolchains/toolchain";
import { within } from "../../within";
import { warn } from "../output/terminal";
import { NO_ISOLATION_WARNING } from "../usage";
import type { RunHooks, Runner } from "./runner";

/** Enough to download a runtime over a slow connection. */
const SET_UP_SECONDS = 2 * 3600;

/** Runs in this process, and installs a default runtime when it is first needed. */
export class LocalRunner implements Runner {
  private sandbox?: Sandbox;

  constructor(
    private readonly limits: Limits,
    private readonly isolation: "jail" | "none",
  ) {
    if (isolation === "none") warn(`WARNING: ${NO_ISOLATION_WARNING}`);
  }

  async run(request: RunRequest, { signal, emit, progress }: RunHooks): Promise<Result> {
    // Ctrl+C need not wait for an install: the cache ignores whatever was left unfinished.
    const sandbox = await within("the set-up", SET_UP_SECONDS, signal, (own) =>
      this.prepare(request, progress, own),
    );
    return sandbox.run(request, { signal, emit, onStall: (reason) => reason && progress(reason) });
  }

  async close(): Promise<void> {
    await this.sandbox?.close();
  }

  private async prepare(request: RunRequest, progress: Progress, signal: AbortSignal): Promise<Sandbox> {
    this.sandbox ??= await openSandbox({ limits: this.limits, isolation: this.isolation, progress, signal });
    for (const tool of installedUnasked(request)) await setUpRuntime(this.sandbox, tool, progress, signal);
    return this.sandbox;
  }
}

/** A default runtime that the request names, and its language's compiler. Any other needs `benchbook setup`. */
function installedUnasked(request: RunRequest): Set<Installable> {
  return new Set(
    requestedSetups(request).flatMap(({ runtime }) => [
      ...defaultRuntimes.filter((id) => id === runtime),
      ...requiredTools(request.language, runtime).filter(isCompiler),
    ]),
  );
}
