import { ROOM_ID_LENGTH, ROOM_VERSION, roomSchema, type SavedRoom } from "../../src/core/rooms/room";
import { Refusal } from "../admission/refusal";
import { randomId, DocumentTable } from "../store/document-table";
import type { Store } from "../store/store";
import { LiveRoom } from "./live-room";

/** Past this many, rooms that nobody watches leave memory, the least recently used first. */
const ROOMS_IN_MEMORY = 50;

const emptyRoom: SavedRoom = { version: ROOM_VERSION, questions: [], current: 0 };

export class Rooms {
  private readonly table: DocumentTable;
  private readonly live = new Map<string, LiveRoom>();

  constructor(private readonly store: Store) {
    this.table = new DocumentTable(store, "rooms");
  }

  async create(): Promise<{ id: string; hostKey: string }> {
    const id = randomId(ROOM_ID_LENGTH);
    return { id, hostKey: await this.table.add(id, JSON.stringify(emptyRoom)) };
  }

  find(id: string): LiveRoom {
    // The operator deletes from another process.
    if (this.live.has(id) && !this.stored(id)) this.forget(id);
    const room = this.live.get(id) ?? this.load(id);
    this.live.delete(id);
    for (const [other, { screens }] of this.live)
      if (this.live.size >= ROOMS_IN_MEMORY && screens === 0) this.forget(other);
    this.live.set(id, room);
    return room;
  }

  findForScreen(id: string): LiveRoom {
    const room = this.find(id);
    // Where nobody watches a room, another web process may have been serving it.
    if (room.screens === 0) this.catchUp(id, room);
    return room;
  }

  async admitHost(id: string, hostKey: string): Promise<void> {
    const room = this.find(id);
    if (!(await this.table.isTokenOf(id, hostKey)))
      throw new Refusal(403, "Only the instructor's link can do that.");
    // A command saves the whole room, so it must not start from an old copy.
    this.catchUp(id, room);
  }

  async close(id: string): Promise<void> {
    await this.table.delete(id);
    this.forget(id);
  }

  private forget(id: string): void {
    this.live.get(id)?.close();
    this.live.delete(id);
  }

  private load(id: string): LiveRoom {
    return new LiveRoom(parseRoom(this.bodyOf(id)), (room) =>
      this.store.database
        .prepare("UPDATE rooms SET body = ? WHERE id = ? AND body IS NOT NULL")
        .run(JSON.stringify(room), id),
    );
  }

  private catchUp(id: string, room: LiveRoom): void {
    const body = this.bodyOf(id);
    if (body !== JSON.stringify(room.saved)) room.adopt(parseRoom(body));
  }

  private stored(id: string): string | null | undefined {
    return this.store.database
      .prepare<[string], string | null>("SELECT body FROM rooms WHERE id = ?")
      .pluck()
      .get(id);
  }

  private bodyOf(id: string): string {
    const body = this.stored(id);
    if (body === undefined)
      throw new Refusal(404, "This server has no such room. Check the link for a slip.");
    if (body === null) throw new Refusal(410, "This room has been closed.");
    return body;
  }
}

function parseRoom(body: string): SavedRoom {
  const saved = roomSchema.safeParse(JSON.parse(body)).data;
  if (!saved) throw new Refusal(409, "This room was made by a later version of Benchbook.");
  return saved;
}
