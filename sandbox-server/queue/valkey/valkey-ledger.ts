import { randomUUID } from "node:crypto";
import { WaitTimeout, within } from "../../within";
import { QueueFull } from "../scheduler/capacity";
import { Change } from "../scheduler/change";
import { QUEUE_RESTARTED, serverFault } from "../scheduler/endings";
import type { Ledger, Page } from "../scheduler/positions";
import { settle } from "../scheduler/scheduler";
import { emptyBoard, type Effect } from "../scheduler/state";
import type { QueueSettings } from "../settings";
import { untilNextTick } from "../stall";
import { COMMAND_SECONDS, type Connection } from "./connection";
import { Draft } from "./draft";
import { Lanes } from "./lanes";
import { COMMIT, READ } from "./lua";
import { channels, commandsFor, keys } from "./storage";

/** Edits that come while others are being stored go together, so that a burst takes few round trips. */
const EDITS_AT_ONCE = 100;
/** For one such batch, with its retries. */
const BATCH_SECONDS = 30;
/** A commit that Valkey gets later than this after its read is refused, since its sender is about to give up. */
const COMMIT_MS = (COMMAND_SECONDS - 1) * 1000;

interface Pending {
  edit(change: Change): unknown;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** Some records as they were at one revision, with Valkey's time and the queue's. */
interface Snapshot {
  stored: Map<string, string | null>;
  revision: string;
  epoch: string | null;
  realTime: number;
  now: number;
}

/** The scheduler's records in Valkey, which every web process and worker edits, and its order in BullMQ. */
export class ValkeyLedger implements Ledger {
  readonly lanes: Lanes;
  /** As last seen. */
  board = emptyBoard();
  private readonly pending: Pending[] = [];
  /** Also those that are empty now, since a race can leave a job behind, which its page then clears away. */
  private readonly seenLanes = new Set<string>();
  private isStoring = false;

  constructor(
    private readonly connection: Connection,
    private readonly settings: QueueSettings,
    private readonly onCommit: (effects: Effect[]) => void = () => {},
  ) {
    this.lanes = new Lanes(connection, settings);
  }

  change<T>(edit: (change: Change) => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.pending.push({ edit, resolve, reject });
      if (!this.isStoring) void this.storePending();
    });
  }

  page(...which: Parameters<Ledger["page"]>): Promise<Page> {
    return this.lanes.page([...this.seenLanes], ...which);
  }

  private async storePending(): Promise<void> {
    const { connection, pending } = this;
    this.isStoring = true;
    while (pending.length > 0) {
      const batch = pending.splice(0, EDITS_AT_ONCE);
      const store = (signal: AbortSignal) => this.store(batch, signal);
      await within("a change to the queue", BATCH_SECONDS, connection.closed, store).catch(
        (error: unknown) => {
          const reason = error instanceof WaitTimeout ? connection.unavailable(error) : error;
          // Those behind would only wait for the same outage, one batch after another.
          for (const { reject } of [...batch, ...pending.splice(0)]) reject(reason);
        },
      );
    }
    this.isStoring = false;
  }

  /** Tries the edits until they miss no record, and again if another process got in first. */
  private async store(batch: Pending[], signal: AbortSignal): Promise<void> {
    for (let snapshot = await this.read(["board:"]); ;) {
      signal.throwIfAborted();
      const draft = new Draft(snapshot.stored);
      const change = new Change(draft.records, snapshot.now, this.settings);
      const answers = batch.map((pending) => tryEdit(pending, change));
      settle(change);
      if (draft.missed.size > 0) {
        snapshot = await this.readMore(snapshot, [...draft.missed]);
      } else if (await this.commit(snapshot, draft.writes(), change.effects)) {
        this.board = change.board;
        for (const lane of Object.keys(this.board.lanes)) this.seenLanes.add(lane);
        this.onCommit(change.effects);
        await this.moveJobs(change.effects).catch(untilNextTick);
        return answers.forEach((answer) => answer());
      } else {
        snapshot = await this.read([...snapshot.stored.keys()]);
      }
    }
  }

  private async read(names: string[]): Promise<Snapshot> {
    const { connection, settings } = this;
    const currentEpoch = await connection.epoch();
    const [realTime, now, revision, epoch, ...values] = await connection.run<
      [number, number, string | null, string | null, ...(string | null)[]]
    >("the queue's records", READ, settings.pauseMs, "revision", "epoch", ...names);
    const stored = new Map(names.map((name, index) => [name, values[index] ?? null]));
    const snapshot = { stored, revision: revision ?? "", epoch, realTime, now };
    if (epoch === currentEpoch) return snapshot;
    await this.startAfresh(snapshot, currentEpoch);
    return this.read(names);
  }

  private async readMore(earlier: Snapshot, names: string[]): Promise<Snapshot> {
    const later = await this.read(names);
    if (later.revision !== earlier.revision) return this.read([...earlier.stored.keys(), ...names]);
    return { ...later, stored: new Map([...earlier.stored, ...later.stored]) };
  }

  /** A Valkey that has restarted may show a run as waiting that has run since, so all its runs fail. */
  private async startAfresh(snapshot: Snapshot, epoch: string): Promise<void> {
    const runs = await this.connection.ask("the runs", (redis) => redis.hkeys(keys.requests));
    const effects = runs.flatMap((run): Effect[] => [
      { type: "append", run, event: { type: "done", result: serverFault(QUEUE_RESTARTED) } },
      { type: "close", run },
    ]);
    const writes = [
      ["DEL", keys.records, keys.timers],
      ["HSET", keys.records, "epoch", epoch],
    ];
    await this.commit(snapshot, writes, effects);
  }

  private async commit(snapshot: Snapshot, writes: string[][], effects: Effect[]): Promise<boolean> {
    const commands = [
      ...writes,
      ...effects.flatMap((effect) => commandsFor(effect, snapshot.now, this.settings)),
    ];
    if (commands.length === 0) return true;
    // Heartbeats and watchers only set timers, so they neither lose a race nor make another process lose one.
    if (writes.length > 0) commands.push(["HSET", keys.records, "revision", randomUUID()]);
    const revision = writes.length > 0 ? snapshot.revision : "any";
    const deadline = snapshot.realTime + COMMIT_MS;
    return (
      (await this.connection.run("a commit", COMMIT, deadline, revision, JSON.stringify(commands))) === 1
    );
  }

  private async moveJobs(effects: Effect[]): Promise<void> {
    const moves = effects.filter((effect) => effect.type === "order");
    await Promise.all(moves.map((move) => this.lanes.move(move)));
    const timers = moves.filter(({ priority }) => priority).map(({ run }) => `job:${run}`);
    if (timers.length === 0) return;
    await this.connection.askAll("the workers to be told", (multi) =>
      multi.zrem(keys.timers, timers).publish(channels.changed, ""),
    );
  }
}

/** Gives what answers the edit's caller. A refusal comes before any edit, so the rest of the batch is sound. */
function tryEdit({ edit, resolve, reject }: Pending, change: Change): () => void {
  try {
    const answer = edit(change);
    return () => resolve(answer);
  } catch (error) {
    if (!(error instanceof QueueFull)) throw error;
    return () => reject(error);
  }
}
