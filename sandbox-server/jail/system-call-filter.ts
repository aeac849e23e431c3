import { constants } from "node:os";

/**
 * What no benchmark needs: ways into other processes, the kernel's most exploited interfaces, and memory that
 * the watchdog cannot see. The numbers are those of the kernel's `unistd.h`.
 */
const deniedCalls = {
  ptrace: { x64: 101, arm64: 117 },
  process_vm_readv: { x64: 310, arm64: 270 },
  process_vm_writev: { x64: 311, arm64: 271 },
  pidfd_getfd: { x64: 438, arm64: 438 },
  bpf: { x64: 321, arm64: 280 },
  perf_event_open: { x64: 298, arm64: 241 },
  io_uring_setup: { x64: 425, arm64: 425 },
  io_uring_enter: { x64: 426, arm64: 426 },
  io_uring_register: { x64: 427, arm64: 427 },
  add_key: { x64: 248, arm64: 217 },
  request_key: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  userfaultfd: { x64: 323, arm64: 282 },
  shmget: { x64: 29, arm64: 194 },
  shmat: { x64: 30, arm64: 196 },
  shmctl: { x64: 31, arm64: 195 },
  shmdt: { x64: 67, arm64: 197 },
  msgget: { x64: 68, arm64: 186 },
  semget: { x64: 64, arm64: 190 },
  mq_open: { x64: 240, arm64: 180 },
  memfd_create: { x64: 319, arm64: 279 },
  memfd_secret: { x64: 447, arm64: 447 },
  vmsplice: { x64: 278, arm64: 75 },
  unshare: { x64: 272, arm64: 97 },
  setns: { x64: 308, arm64: 268 },
};

const MMAP = { x64: 9, arm64: 222 };
/** MAP_SHARED and MAP_ANONYMOUS. All pages of such a mapping stay in memory while any part of it is mapped. */
const SHARED_ANONYMOUS = 0x01 | 0x20;
/** Where they are allowed, each has at most this size, and counts as if it had. */
export const SHARED_MAPPING_BYTES = 4 * 2 ** 20;

/** AUDIT_ARCH_X86_64 and AUDIT_ARCH_AARCH64. */
const conventions = { x64: 0xc000003e, arm64: 0xc00000b7 };
/** On x64, a number with this bit is the same call in the x32 convention. */
const X32_BIT = 0x40000000;

/** Offsets in `struct seccomp_data`. */
const NUMBER = 0;
const CONVENTION = 4;
const MMAP_ARGUMENTS = { lengthLow: 24, lengthHigh: 28, flags: 40 };

const ALLOW = 0x7fff0000;
const REFUSE = 0x00050000 | constants.errno.EPERM;

/** A classic BPF instruction. A jump skips `ifTrue` or `ifFalse` instructions. */
type Instruction = [code: number, ifTrue: number, ifFalse: number, operand: number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const answer = (action: number): Instruction => [0x06, 0, 0, action];
const mask = (bits: number): Instruction => [0x54, 0, 0, bits];
const ifEqual = (value: number, then: Instruction[]): Instruction[] => [
  [0x15, 0, then.length, value],
  ...then,
];
const refuseIfEqual = (value: number): Instruction[] => ifEqual(value, [answer(REFUSE)]);
const refuseUnlessEqual = (value: number): Instruction[] => [[0x15, 1, 0, value], answer(REFUSE)];
const refuseIfAtLeast = (value: number): Instruction[] => [[0x35, 0, 1, value], answer(REFUSE)];

/**
 * The program that bubblewrap's `--seccomp` takes. It reads no argument but those of `mmap`, so the kernel can work
 * out once which other calls pass, and does not run it on each call of a benchmark.
 */
export function systemCallFilter(arch = process.arch, allowsSharedMappings = false): Buffer {
  if (arch !== "x64" && arch !== "arm64")
    throw new Error(`The jail can filter system calls on x64 and arm64, but this machine is ${arch}.`);

  const refuseIfLarge = [
    load(MMAP_ARGUMENTS.lengthHigh),
    ...refuseUnlessEqual(0),
    load(MMAP_ARGUMENTS.lengthLow),
    ...refuseIfAtLeast(SHARED_MAPPING_BYTES + 1),
  ];
  const program = [
    load(CONVENTION),
    // The same calls have other numbers in the 32-bit conventions.
    ...refuseUnlessEqual(conventions[arch]),
    load(NUMBER),
    ...ifEqual(MMAP[arch], [
      load(MMAP_ARGUMENTS.flags),
      mask(SHARED_ANONYMOUS),
      ...ifEqual(SHARED_ANONYMOUS, allowsSharedMappings ? refuseIfLarge : [answer(REFUSE)]),
      answer(ALLOW),
    ]),
    ...refuseIfAtLeast(X32_BIT),
    ...Object.values(deniedCalls).flatMap((numbers) => refuseIfEqual(numbers[arch])),
    answer(ALLOW),
  ];
  return Buffer.concat(program.map(encode));
}

function encode([code, ifTrue, ifFalse, operand]: Instruction): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeUInt16LE(code, 0);
  bytes.writeUInt8(ifTrue, 2);
  bytes.writeUInt8(ifFalse, 3);
  bytes.writeUInt32LE(operand, 4);
  return bytes;
}
