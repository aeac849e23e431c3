import { DOUBT_EVENT, fetchStatus, type SandboxStatus } from "./connection";

/** The pause before the next look. A whole hall asks, and beside a measurement, so a healthy sandbox is asked rarely. */
const PAUSE_SECONDS = { settingUp: 1.5, troubled: 5, ready: 20 };

/** A reader who comes back from a terminal may have started a server or set up a runtime. */
const REASONS_TO_LOOK = ["focus", "online", DOUBT_EVENT];

/** Reports a sandbox's status, and then each change of it, until the signal aborts. */
export function watchStatus(
  address: string,
  report: (status: SandboxStatus) => void,
  signal: AbortSignal,
): void {
  let latest: SandboxStatus | undefined;
  let hasAnswered = false;
  let isLooking = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function look(known?: SandboxStatus): Promise<void> {
    if (isLooking) return;
    isLooking = true;
    clearTimeout(timer);
    const ask = () => fetchStatus(address, signal, known);
    const status = await ask()
      // One lost request does not prove that it has gone.
      .catch((error: unknown) => (latest?.state === "ready" ? ask() : Promise.reject(error)))
      .catch((): SandboxStatus => ({ state: "absent" }));
    isLooking = false;
    if (signal.aborted) return;
    if (JSON.stringify(status) !== JSON.stringify(latest)) report((latest = status));
    // A static site has no sandbox, and none will come.
    hasAnswered ||= status.state !== "absent";
    if (hasAnswered) lookLater(status);
  }

  function lookLater(status: SandboxStatus): void {
    const next = () => (document.hidden ? lookLater(status) : void look(status));
    timer = setTimeout(next, pauseAfter(status) * 1000);
  }

  for (const event of REASONS_TO_LOOK) window.addEventListener(event, () => void look(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  void look();
}

function pauseAfter({ state, stalled }: SandboxStatus): number {
  if (state === "setting-up") return PAUSE_SECONDS.settingUp;
  return state === "ready" && !stalled ? PAUSE_SECONDS.ready : PAUSE_SECONDS.troubled;
}
