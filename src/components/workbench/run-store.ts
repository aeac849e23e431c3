/** The one owner of runs in the browser. It lives outside React, so that a run goes on while the reader turns the page. */
import type { Example } from "../../core/example";
import type { RunRequest } from "../../core/request";
import type { Result } from "../../core/result";
import { pinnedResults } from "../../core/runs";
import type { FollowedRun } from "../sandbox/client/run-feed";
import { loadClient } from "../sandbox/load-client";
import { storageEntry, type StorageEntry } from "../storage/stored";
import { decodeDraft, encodeDraft, isStoredDraft, type StoredDraft } from "./draft";
import { rescueDraft, rescueRun } from "./rescues";
import { isInspectingShown, isMeasuring, latestRun } from "./selectors";
import { initialState, reduceWorkbench, type WorkbenchEvent, type WorkbenchState } from "./state";

/** In sessionStorage, which lasts as long as the tab. The number is the format's version. */
const QUEUED = "benchbook:queued:1:";

/** A run, with all that another page needs to go on following it. */
export interface SubmittedRun {
  address?: string;
  request: RunRequest;
  /** The page that it was started from. */
  page: string;
  /** Known once the sandbox has taken the run. */
  id?: string;
}

/** One example's draft and runs. It follows one run at a time, since a sandbox does one thing at a time. */
export class RunStore {
  state: WorkbenchState;
  submitted?: SubmittedRun;
  private stopping?: AbortController;
  private count = 0;
  /** Known from the first edit on. */
  private example?: Example;
  /** How many workbenches on the page show it. */
  private viewers = 0;
  private isUnseen = false;
  /** Reading them needs the client, which may fail to load. A new pin must not overwrite them meanwhile. */
  private arePinsUnread: boolean;
  private readonly draft: StorageEntry<StoredDraft>;
  private readonly pins: StorageEntry<Result[]>;

  constructor(readonly exampleId: string) {
    this.draft = storageEntry(
      `draft:${exampleId}`,
      1,
      isStoredDraft,
      (draft) => rescueDraft(decodeDraft(draft), this.example!),
      () => this.dispatch({ type: "loaded-draft", draft: decodeDraft(this.draft.load()) }),
    );
    this.pins = storageEntry(
      `pins:${exampleId}`,
      1,
      Array.isArray,
      (pins: Result[]) => pins.map(rescueRun),
      () => void this.loadPins(),
    );
    this.state = { ...initialState, draft: decodeDraft(this.draft.load()) };
    this.arePinsUnread = Boolean(this.pins.load()?.length);
    if (this.arePinsUnread) void this.loadPins();
  }

  dispatch(event: WorkbenchEvent): void {
    const shownBefore = this.state.shownId;
    const { draft, runs, shownId } = (this.state = reduceWorkbench(this.state, event));
    const showsAnother = (event.type === "showed" || event.type === "removed") && shownId !== shownBefore;
    if (showsAnother && !isInspectingShown(this.state)) this.stopInspecting();
    if (event.type === "edited") {
      this.example = event.example;
      this.draft.save(encodeDraft(draft));
    }
    if (event.type === "toggled-pin") this.pins.save(pinnedResults(runs));
    announceChange();
  }

  /** Starts a run, or with an id takes one up again. Resolves to false if the sandbox refused it. */
  async start(run: SubmittedRun): Promise<boolean> {
    const { address, request } = run;
    const isMeasurement = request.goal !== "inspect";
    // A measurement goes first.
    if (!isMeasurement && isMeasuring(this.state)) return true;
    this.stop();
    const submitted = (this.submitted = { ...run });
    const { signal } = (this.stopping = new AbortController());
    const id = `own:${++this.count}`;
    const tell = (event: WorkbenchEvent): void => {
      // The last word of a stopped run comes a moment later, and is no news.
      if (isMeasurement && !signal.aborted) this.isUnseen = this.viewers === 0;
      this.dispatch(event);
    };
    const report = (state: FollowedRun): void => {
      submitted.id = state.id;
      tell({ type: "updated", id, state });
    };

    tell({ type: "started", id, request });
    try {
      if (!address) throw new Error("Running needs a sandbox, and none is set.");
      const { followRun, holdRun } = await loadClient();
      if (this.arePinsUnread) void this.loadPins();
      if (run.id) holdRun(address, run.id, signal, report);
      else await followRun(address, request, signal, report);
      return true;
    } catch (error) {
      tell({ type: "refused", id, message: (error as Error).message });
      return false;
    }
  }

  stop(): void {
    this.stopping?.abort();
  }

  /** A measurement is under way, or has ended, with nothing on the page to show it. */
  get isElsewhere(): boolean {
    return this.viewers === 0 && (this.isUnseen || isMeasuring(this.state));
  }

  /** Gives the function that ends the viewing. */
  view(): () => void {
    this.viewers++;
    if (this.arePinsUnread) void this.loadPins();
    this.markSeen();
    return () => {
      if (--this.viewers === 0) this.stopInspecting();
      announceChange();
    };
  }

  markSeen(): void {
    this.isUnseen = false;
    announceChange();
  }

  /**
   * Before the page unloads. A measurement that waits is left for the next page to take up, and lapses if none does.
   * Any other run is stopped, since a closed tab must not hold the machine.
   */
  leave(): void {
    if (latestRun(this.state)?.state.phase !== "queued") return this.stop();
    try {
      sessionStorage.setItem(QUEUED + this.exampleId, JSON.stringify(this.submitted));
    } catch {
      this.stop();
    }
  }

  /** Takes up the run that `leave` left. */
  resume(): void {
    const saved = sessionStorage.getItem(QUEUED + this.exampleId);
    sessionStorage.removeItem(QUEUED + this.exampleId);
    // A page that the Back button restores is still following its runs.
    if (saved && !this.submitted) void this.start(JSON.parse(saved) as SubmittedRun);
  }

  /** Listings are worth the sandbox's time only while their result is on show. */
  private stopInspecting(): void {
    if (this.submitted?.request.goal === "inspect") this.stop();
  }

  private async loadPins(): Promise<void> {
    const { resultSchema } = (await loadClient().catch(() => undefined)) ?? {};
    if (!resultSchema) return;
    this.arePinsUnread = false;
    const results = (this.pins.load() ?? []).flatMap((entry) => resultSchema.safeParse(entry).data ?? []);
    this.dispatch({ type: "loaded-pins", results });
  }
}

const stores = new Map<string, RunStore>();
const listeners = new Set<() => void>();
let revision = 0;

function announceChange(): void {
  revision++;
  listeners.forEach((listener) => listener());
}

/** The store of each example that has been opened since the site was loaded. */
export const runStores = {
  of(exampleId: string): RunStore {
    if (!stores.has(exampleId)) stores.set(exampleId, new RunStore(exampleId));
    return stores.get(exampleId)!;
  },
  all: (): RunStore[] => [...stores.values()],
  revision: (): number => revision,
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

export const saveQueuedRuns = (): void => stores.forEach((store) => store.leave());

export function resumeQueuedRuns(): void {
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(QUEUED)) runStores.of(key.slice(QUEUED.length)).resume();
  } catch {
    // Where storage is refused, nothing was saved.
  }
}
