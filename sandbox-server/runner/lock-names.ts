/**
 * The names of the machine's locks among Linux's abstract sockets. Every user can list them all, but not whose they
 * are, so a holder also takes a label: the name with its process id after it.
 */
import { once } from "node:events";
import { readlinkSync } from "node:fs";
import { connect, createServer, type Server, type Socket } from "node:net";
import { readProc } from "../jail/process-tree";
import type { Release } from "../serial-queue";
import { isSuspended } from "./process-state";

const ADDRESS_LENGTH = 108;

export interface HeldName {
  name: string;
  /** Differs each time that the name is taken. */
  socket: string;
  /** Unknown for a holder with no label, or in another container. */
  pid?: number;
  isSuspended: boolean;
}

/** Some versions of Node pad a shorter name and some do not, and all must mean the same lock. */
const addressOf = (name: string): string => `\0${name}`.padEnd(ADDRESS_LENGTH, "\0");

/** A process id means nothing outside its namespace. */
const pidNamespace = process.platform === "linux" ? readlinkSync("/proc/self/ns/pid") : "";

/** Undefined if the name is taken. The label comes first and goes last, so that no holder is ever without one. */
export async function takeName(
  name: string,
  onWaiter: (socket: Socket) => void,
): Promise<Release | undefined> {
  const label = await listen(`${name} ${pidNamespace} ${process.pid}`, (socket) => socket.destroy());
  let server: Server | undefined;
  try {
    server = label && (await listen(name, onWaiter));
  } finally {
    if (!server) label?.close();
  }
  return server && (() => [server, label].forEach((each) => each?.close()));
}

export const connectTo = (name: string): Socket => connect(addressOf(name));

/** The names that are held now, of those that pass the test. */
export function heldNames(isWanted: (name: string) => boolean): HeldName[] {
  const listeners = readProc("net/unix").matchAll(/ 00010000 \w+ \w+ +(\d+) @(benchbook-[^@\n]*)/g);
  const all = [...listeners].map(([, socket = "", text = ""]) => {
    const [name = "", namespace, pid] = text.split(" ");
    return {
      socket,
      name,
      isLabel: pid !== undefined,
      pid: namespace === pidNamespace ? Number(pid) : undefined,
    };
  });
  return all
    .filter(({ name, isLabel }) => !isLabel && isWanted(name))
    .map(({ name, socket }) => {
      // One that is trying to take the name has a label too, for a moment.
      const pids = all.filter((other) => other.isLabel && other.name === name).map(({ pid }) => pid);
      const areSuspended = pids.length > 0 && pids.every((pid) => pid !== undefined && isSuspended(pid));
      return { name, socket, pid: pids[0], isSuspended: areSuspended };
    });
}

async function listen(name: string, onConnection: (socket: Socket) => void): Promise<Server | undefined> {
  const server = createServer(onConnection);
  try {
    await once(server.listen(addressOf(name)), "listening");
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
}
