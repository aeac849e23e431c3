import type { RunRequest } from "../../../src/core/request";
import type { Result } from "../../../src/core/result";
import { defaultRuntimes } from "../../../src/core/languages";
import { requestedSetups } from "../../../src/core/setup";
import type { Limits } from "../../limits";
import type { Sandbox } from "../../sandbox";
import { openSandbox } from "../../setup/open-sandbox";
import { setUpRuntime } from "../../setup/set-up-runtime";
import type { Progress } from "../../toolchains/toolchain";
import { aborted } from "../interrupt";
import { warn } from "../output/terminal";
import { NO_ISOLATION_WARNING } from "../usage";
import type { RunHooks, Runner } from "./runner";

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
    const sandbox = await Promise.race([this.prepare(request, progress, signal), aborted(signal)]);
    if (!sandbox) throw signal.reason;
    return sandbox.run(request, { signal, emit });
  }

  async close(): Promise<void> {
    await this.sandbox?.close();
  }

  private async prepare(request: RunRequest, progress: Progress, signal: AbortSignal): Promise<Sandbox> {
    this.sandbox ??= await openSandbox({ limits: this.limits, isolation: this.isolation, progress, signal });
    const wanted = requestedSetups(request).map(({ runtime }) => runtime);
    for (const id of defaultRuntimes) if (wanted.includes(id)) await setUpRuntime(this.sandbox, id, progress, signal);
    if (request.language === "scala") await setUpRuntime(this.sandbox, "scala", progress, signal);
    return this.sandbox;
  }
}
