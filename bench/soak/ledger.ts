/** What a fault may excuse: a run that its queue forgot, one that the server failed, and one whose process was killed. */
export type Excuse = "forgotten" | "server" | "killed";

/** A fault is noticed a little after it has ended, as when a lease runs out. */
const AFTERMATH_MILLISECONDS = 15_000;

/** What happened in a soak, and what should not have. */
export class Ledger {
  readonly counts = new Map<string, number>();
  readonly violations: string[] = [];
  private readonly excusedUntil = new Map<Excuse, number>();

  count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }

  /** The sum of the counts whose names begin so. */
  total(start: string): number {
    return [...this.counts].reduce((sum, [what, count]) => sum + (what.startsWith(start) ? count : 0), 0);
  }

  expect(holds: boolean, violation: string): void {
    if (!holds) this.violations.push(`${new Date().toISOString()} ${violation}`);
  }

  /** An actor's step that throws is a violation, and the soak goes on. */
  async attempt(what: string, step: () => Promise<unknown>): Promise<void> {
    await step().catch((error: unknown) => this.expect(false, `${what}: ${String(error)}`));
  }

  async excusing(excuses: Excuse[], fault: () => Promise<unknown>): Promise<void> {
    for (const excuse of excuses) this.excusedUntil.set(excuse, Infinity);
    await fault();
    for (const excuse of excuses) this.excusedUntil.set(excuse, performance.now() + AFTERMATH_MILLISECONDS);
  }

  isExcused(excuse: Excuse, since: number): boolean {
    return (this.excusedUntil.get(excuse) ?? -Infinity) >= since;
  }
}
