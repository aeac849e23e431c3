import type { FastifyReply, FastifyRequest } from "fastify";
import { setMaxListeners } from "node:events";
import { z } from "zod";
import { idIn } from "../../../src/core/links/short";
import {
  commandSchema,
  createdRoomSchema,
  outlineSchema,
  roomEventSchema,
  voteSchema,
  type CreatedRoom,
  type Outline,
} from "../../../src/core/rooms/room";
import { Refusal } from "../../admission/refusal";
import { ConcurrencyLimit, RateLimit } from "../../admission/request-limits";
import { admitSources, parse } from "../../admission/requests";
import type { LiveRoom } from "../../rooms/live-room";
import { Rooms } from "../../rooms/rooms";
import { addressOf, browserField, callerOf, closeSignal } from "../client";
import { sendEvents } from "../event-stream";
import { checkKey } from "../guards/guard";
import { answer, byId, MAY_NEED_KEY, named, objectSchema, type Api } from "../openapi";
import type { RouteParts } from "../parts";
import { allowNoBody, bytesToSave, originFor, savingRoute } from "./sharing";

const MAX_ROOM_BYTES = 4 * 2 ** 20;

const SCREENS = { inAll: 2000, perAddress: 1000 };

/** Most commands write to the disk. The limit is the room's own, so that no other room can use it up. */
const COMMANDS_PER_MINUTE = 200;

const hostSchema = z.object({ hostKey: z.string().max(200).default(""), ...browserField });
const hostCommandSchema = z.intersection(commandSchema, hostSchema);
type CommandRequest = FastifyRequest & { params: { id: string }; body: z.infer<typeof hostCommandSchema> };

const createRoom = {
  operationId: "createRoom",
  summary: "Open a room for a class",
  needsKey: true,
  body: named("RoomRequest", z.object(browserField)),
  response: { 201: answer("It is open", named("CreatedRoom", createdRoomSchema)) },
};
const watchRoom = {
  operationId: "watchRoom",
  summary: "Follow a room",
  params: byId,
  response: {
    200: answer(
      "Each event replaces the last of its type",
      named("RoomEvent", roomEventSchema),
      "text/event-stream",
    ),
  },
};
const guess = {
  operationId: "guess",
  summary: "Guess at the room's question",
  params: byId,
  body: named("Vote", voteSchema),
  response: { 200: answer("It is counted", objectSchema) },
};
const commandRoom = {
  operationId: "commandRoom",
  summary: "Act as the room's instructor. Adding a question needs the access key, where there is one",
  security: MAY_NEED_KEY,
  params: byId,
  body: named("RoomCommand", hostCommandSchema),
  response: { 200: answer("The room's questions", named("RoomOutline", outlineSchema)) },
};
const joinRoom = {
  operationId: "joinRoom",
  summary: "Join a room in a browser",
  params: byId,
  response: { 302: answer("To its page") },
};

export function roomRoutes(app: Api, { access, store, saves, limits, readiness, queue }: RouteParts): void {
  const rooms = new Rooms(store);
  const screens = new ConcurrencyLimit(SCREENS, "Too many screens show rooms on this server.");
  const commands = new RateLimit(
    COMMANDS_PER_MINUTE,
    "This room has had too many commands. Try again in a minute.",
  );

  // A room's stream has no end of its own, and would keep the server from closing.
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.addHook("preClose", async () => closing.abort());

  /** Comes before the command is checked, which is much work for a large one. */
  async function admitHost({ params, body }: { params: { id: string }; body: unknown }): Promise<void> {
    await rooms.admitHost(params.id, parse(hostSchema, body).hostKey);
    await commands.count(params.id);
  }

  async function applyCommand(room: LiveRoom, request: CommandRequest, reply: FastifyReply): Promise<void> {
    const { body: command, params } = request;
    switch (command.action) {
      case "add": {
        // Or a room would go on taking new code after the key that opened it had been changed.
        if (access.accessKey) checkKey(access.accessKey, request, reply);
        admitSources(command.question.request, limits);
        const json = JSON.stringify(command.question);
        await saves.countBytes(callerOf(request), bytesToSave(json, MAX_ROOM_BYTES));
        // The room is saved whole, so the limit holds for all its questions together.
        bytesToSave(json + JSON.stringify(room.saved), MAX_ROOM_BYTES);
        return room.add(command.question);
      }
      case "go":
        return room.go(command.to);
      case "remove":
        return room.removeCurrent();
      case "reset":
        return room.reset();
      case "close":
        return rooms.close(params.id);
      case "reveal": {
        const { round } = room;
        if (!round) throw new Refusal(409, "The room has no question yet.");
        if (command.by === "recording") return round.showRecording();
        await readiness.admit(round.question.request);
        if (round === room.round) await round.run(queue, callerOf(request), params.id);
      }
    }
  }

  app.post("/api/rooms", { schema: createRoom, preValidation: allowNoBody }, async (request, reply) => {
    await saves.count(callerOf(request));
    const { id, hostKey } = await rooms.create();
    const created: CreatedRoom = { id, url: `${originFor(request, access)}/r/${id}`, hostKey };
    return reply.code(201).send(created);
  });

  app.get("/api/rooms/:id/events", { schema: watchRoom, exposeHeadRoute: false }, async (request, reply) => {
    const room = rooms.findForScreen(request.params.id);
    const closed = closeSignal(reply);
    screens.take(closed, addressOf(request));
    return sendEvents(reply, { events: room.watch(closed), forgotten: closing.signal }, closed);
  });

  app.post("/api/rooms/:id/guesses", { schema: guess, bodyLimit: 1024 }, async ({ params, body }) => {
    rooms.find(params.id).vote(body);
    return {};
  });

  app.post(
    "/api/rooms/:id/commands",
    { schema: commandRoom, preValidation: admitHost, ...savingRoute(MAX_ROOM_BYTES) },
    async (request, reply): Promise<Outline> => {
      const { id } = request.params;
      const room = rooms.find(id);
      await applyCommand(room, request, reply);
      const questions = room.saved.questions.map(({ title, recording }) => ({
        title,
        hasRecording: !!recording,
      }));
      return { url: `${originFor(request, access)}/r/${id}`, questions };
    },
  );

  app.get("/r/:id", { schema: joinRoom }, async ({ params }, reply) =>
    reply.redirect(`/room/#id=${idIn(params.id)}`),
  );
}
