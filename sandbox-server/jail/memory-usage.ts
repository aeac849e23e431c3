/** Reads what a jail holds. The system-call filter refuses the kinds of memory that cannot be read from outside. */
import { closeSync, openSync, readSync, statfsSync } from "node:fs";
import { sum } from "d3-array";
import { SCRATCH, SHARED_MEMORY } from "./bubblewrap";
import { readProc, threadsOf, unlessGone } from "./process-tree";
import { SHARED_MAPPING_BYTES } from "./system-call-filter";

export interface MemoryUsage {
  /** What counts against the memory limit. */
  heldBytes: number;
  /** The contents of the scratch folder, which have a limit of their own. */
  scratchBytes: number;
}

/** The kernel's record of a file or link, even an empty one. It uses this figure for tmpfs itself. */
const FILE_BYTES = 1024;
/** Any descriptor may be a full pipe. A new pipe holds two pages once its user's pipes hold 64 MB in all. */
const DESCRIPTOR_BYTES = 8192;
/** The most that a local socket may have sent and nobody has read. TCP and UDP have limits for the whole machine. */
const SOCKET_BYTES = 2 * Number(readProc("sys/net/core/wmem_max") || 212_992);
/** Runtimes keep a few sockets, which stay empty. */
const FREE_SOCKETS = 16;
/** Has room for a jail's lists of mappings, about 20,000 in all. Reading more would hold up the server. */
const mappingLists = Buffer.allocUnsafe(2 * 2 ** 20);

/** `pids` are a jail's init and its guest's processes. */
export function memoryUsageOf(pids: number[], hasSharedMappings = false): MemoryUsage {
  const [init, guest] = pids;
  // Until init has started the guest, it may still see the host's folders.
  if (init === undefined || guest === undefined) return { heldBytes: 0, scratchBytes: 0 };
  const [scratch, shared] = [contentsOf(init, SCRATCH), contentsOf(init, SHARED_MEMORY)];
  const processes = pids.map(viewOf);
  const heldBytes = sum([
    ...processes.map(({ status }) => processBytes(status)),
    shared.bytes,
    hasSharedMappings ? sharedMappingBytes(processes.map(({ folder }) => folder)) : 0,
    (scratch.files + shared.files) * FILE_BYTES,
    socketBytes(init),
  ]);
  return { heldBytes, scratchBytes: scratch.bytes };
}

/** A process whose first thread has ended shows its memory only through the others. */
function viewOf(pid: number): { folder: string; status: string } {
  const status = readProc(`${pid}/status`);
  if (status.includes("\nRssAnon:")) return { folder: String(pid), status };
  const folder = `${pid}/task/${threadsOf(pid).at(-1)}`;
  return { folder, status: readProc(`${folder}/status`) };
}

/** Mapped files are left out: the host's can be read again, and the jail's own are counted once, by their folder. */
function processBytes(status: string): number {
  const field = (name: string): number => Number(new RegExp(`\n${name}:\\s+(\\d+)`).exec(status)?.[1] ?? 0);
  return sum(["RssAnon", "VmSwap", "VmPTE"], field) * 1024 + field("FDSize") * DESCRIPTOR_BYTES;
}

/** Of a tmpfs, with the files that are deleted and still in use. The guest cannot move a mount point. */
function contentsOf(init: number, mountPoint: string): { bytes: number; files: number } {
  const totals = unlessGone(() => statfsSync(`/proc/${init}/root${mountPoint}`), undefined);
  if (!totals) return { bytes: 0, files: 0 };
  return { bytes: (totals.blocks - totals.bfree) * totals.bsize, files: totals.files - totals.ffree };
}

/** Their pages cannot be counted, since a process can drop them from its view and they stay. */
function sharedMappingBytes(folders: string[]): number {
  let length = 0;
  for (const folder of folders) {
    unlessGone(() => {
      const file = openSync(`/proc/${folder}/maps`, "r");
      try {
        for (let read = 1; read > 0; length += read)
          read = readSync(file, mappingLists, length, mappingLists.length - length, null);
      } finally {
        closeSync(file);
      }
    }, undefined);
  }
  if (length === mappingLists.length) return Infinity;
  const rows = mappingLists
    .toString("latin1", 0, length)
    .matchAll(/s \w+ \w+:\w+ (\d+) +(?:\/dev\/zero|\[anon_shmem)/g);
  return new Set([...rows].map(([, inode]) => inode)).size * SHARED_MAPPING_BYTES;
}

/** The jail's network namespace counts every socket, also one that is closed or on its way through another. */
function socketBytes(init: number): number {
  const rows = readProc(`${init}/net/protocols`).matchAll(/^(?:UNIX|NETLINK)\S* +\d+ +(\d+)/gm);
  return Math.max(0, sum(rows, ([, count]) => Number(count)) - FREE_SOCKETS) * SOCKET_BYTES;
}
