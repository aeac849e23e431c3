import type { FastifyInstance } from "fastify";
import { readFileSync } from "node:fs";
import type { Socket } from "node:net";

/** Enough for a hall of 1,000, each with its streams and its idle connections. */
export const HALL_DESCRIPTORS = 16_384;

/** Beyond this, a high limit on descriptors would only let connections fill the memory. */
const MOST_CONNECTIONS = 30_000;

/** The limit on this process's open files, which Node has raised as far as it may. Only Linux tells. */
export function descriptorLimit(): number {
  if (process.platform !== "linux") return HALL_DESCRIPTORS;
  return Number(/^Max open files +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1] ?? Infinity);
}

/** A quarter of the descriptors stay free for jails, the store and the book's files. */
export const connectionLimit = (): number => Math.min(Math.floor(descriptorLimit() * 0.75), MOST_CONNECTIONS);

/** Makes room for a new connection by closing the one that has gone longest without a request. Streams stay. */
export function guardConnections(app: FastifyInstance, most: number): void {
  /** The one to close first comes first. */
  const closable = new Set<Socket>();
  const streaming = new Set<Socket>();

  app.server.on("connection", (socket: Socket) => {
    closable.add(socket);
    socket.once("close", () => closable.delete(socket) || streaming.delete(socket));
    if (closable.size + streaming.size <= most) return;
    const [oldest = socket] = closable;
    closable.delete(oldest);
    oldest.destroy();
  });

  app.addHook("onRequest", async ({ socket, routeOptions }, reply) => {
    if (!closable.delete(socket)) return;
    if (!routeOptions.url?.endsWith("/events")) return void closable.add(socket);
    streaming.add(socket);
    reply.raw.once("close", () => streaming.delete(socket) && closable.add(socket));
  });
}
