import { z } from "zod";
import { createdRoomSchema, outlineSchema, type Command, type Outline } from "../../core/rooms/room";
import { browserId } from "../sandbox/browser-id";
import { post } from "../sandbox/client/http";
import { listOf, stored } from "../storage/stored";

const hostedRoomSchema = z.object({ id: z.string(), address: z.string(), hostKey: z.string() });
export type HostedRoom = z.infer<typeof hostedRoomSchema>;

/** `base` is any address on the server that the link should name. */
export function instructorLink({ id, hostKey, address }: HostedRoom, base = address): string {
  return new URL(`/room/host/#id=${id}&host=${hostKey}`, new URL(base, window.location.href)).href;
}

/** The rooms whose instructor uses this browser, newest first. */
export const hostedRooms = stored("rooms", 1, listOf(hostedRoomSchema), (rooms) =>
  rooms.map((room) => ({
    title: `The instructor’s link of room ${room.id}`,
    use: "Open it to present the room. Nothing else can, so keep it, and keep it to yourself.",
    text: instructorLink(room),
    fileName: `room-${room.id}.txt`,
  })),
);

export function forgetRoom(id: string): void {
  hostedRooms.write(hostedRooms.read()?.filter((room) => room.id !== id));
}

export function rememberRoom(room: HostedRoom): void {
  hostedRooms.write([room, ...(hostedRooms.read() ?? []).filter(({ id }) => id !== room.id)]);
}

export async function openRoom(address: string): Promise<HostedRoom> {
  const { id, hostKey } = await post(address, "/api/rooms", { browser: browserId() }, createdRoomSchema);
  const room = { id, address, hostKey };
  rememberRoom(room);
  return room;
}

export function command(
  { address, id, hostKey }: HostedRoom,
  order: Command,
  signal?: AbortSignal,
): Promise<Outline> {
  return post(
    address,
    `/api/rooms/${id}/commands`,
    { ...order, hostKey, browser: browserId() },
    outlineSchema,
    signal,
  );
}
