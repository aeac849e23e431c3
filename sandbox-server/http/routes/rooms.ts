import type { FastifyInstance, FastifyRequest } from "fastify";
import { setMaxListeners } from "node:events";
import { z } from "zod";
import { idIn } from "../../../src/core/links/short";
import {
  commandSchema,
  voteSchema,
  type Command,
  type CreatedRoom,
  type Outline,
} from "../../../src/core/rooms/room";
import { RateLimit } from "../../admission/rate-limit";
import { Refusal } from "../../admission/refusal";
import { admitRun, parse } from "../../admission/requests";
import { ConcurrencyLimit } from "../../admission/seats";
import type { LiveRoom } from "../../rooms/live-room";
import { emptyRoom, Rooms } from "../../rooms/rooms";
import { addressOf, callerOf, closeSignal } from "../client";
import { sendEvents } from "../event-stream";
import { checkKey } from "../guards/guard";
import { MAX_DOCUMENT_BYTES, savingRoute, tooLargeToSave, type Sharing } from "./sharing-parts";

type ById = { Params: { id: string } };

const SCREENS = { inAll: 2000, perAddress: 1000 };

/** Most commands write to the disk. The limit is the room's own, so that no other room can use it up. */
const COMMANDS_PER_MINUTE = 200;

export const hostSchema = z.object({ hostKey: z.string().max(200).default("") });

export function roomRoutes(app: FastifyInstance, sharing: Sharing): void {
  const rooms = new Rooms(sharing.store);
  const screens = new ConcurrencyLimit(SCREENS.inAll, "Too many screens show rooms on this server.", SCREENS.perAddress);
  const commands = new RateLimit(
    COMMANDS_PER_MINUTE,
    "This room has had too many commands. Try again in a minute.",
  );
  const urlOf = (request: FastifyRequest, id: string) => `${sharing.originFor(request)}/r/${id}`;

  // A room's stream has no end of its own, and would keep the server from closing.
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.addHook("preClose", async () => closing.abort());

  app.post("/api/rooms", async (request, reply) => {
    // A script need send no body.
    request.body ??= {};
    sharing.admitToStore(request, emptyRoom);
    const { id, hostKey } = rooms.create();
    const created: CreatedRoom = { id, url: urlOf(request, id), hostKey };
    return reply.code(201).send(created);
  });

  app.get<ById>("/api/rooms/:id/events", { exposeHeadRoute: false }, async (request, reply) => {
    const room = rooms.findForScreen(request.params.id);
    const closed = closeSignal(reply);
    screens.take(closed, addressOf(request));
    return sendEvents(
      reply,
      { events: room.watch(closed), exhausted: false, forgotten: closing.signal },
      closed,
    );
  });

  app.post<ById>("/api/rooms/:id/guesses", { bodyLimit: 1024 }, async ({ params, body }, reply) => {
    rooms.find(params.id).vote(parse(voteSchema, body));
    return reply.send({});
  });

  app.post<ById>("/api/rooms/:id/commands", savingRoute, async (request, reply): Promise<Outline> => {
    const { id } = request.params;
    const room = rooms.findAsHost(id, parse(hostSchema, request.body).hostKey);
    commands.count(id);
    const command = parse(commandSchema, request.body);
    // Or a room would go on taking new code after the key that opened it had been changed.
    if (command.action === "add" && sharing.accessKey) checkKey(sharing.accessKey, request, reply);
    if (command.action === "close") rooms.close(id);
    else await applyCommand(room, command, request, sharing);
    const questions = room.saved.questions.map(({ title, recording }) => ({
      title,
      hasRecording: !!recording,
    }));
    return { url: urlOf(request, id), questions };
  });

  app.get<ById>("/r/:id", async ({ params }, reply) => reply.redirect(`/room/#id=${idIn(params.id)}`));
}

async function applyCommand(
  room: LiveRoom,
  command: Command,
  request: FastifyRequest<ById>,
  sharing: Sharing,
): Promise<void> {
  switch (command.action) {
    case "add": {
      admitRun(command.question.request, sharing.limits);
      const json = sharing.admitToStore(request, command.question) + JSON.stringify(room.saved);
      if (Buffer.byteLength(json) > MAX_DOCUMENT_BYTES) throw tooLargeToSave();
      return room.add(command.question);
    }
    case "go":
      return room.go(command.to);
    case "remove":
      return room.removeCurrent();
    case "reset":
      return room.reset();
    case "reveal": {
      const { round } = room;
      if (!round) throw new Refusal(409, "The room has no question yet.");
      if (command.by === "recording") return round.showRecording();
      await sharing.readiness.admit(round.question.request);
      if (round === room.round) await round.run(sharing.queue, callerOf(request), request.params.id);
    }
  }
}
