/** HotSpot prints code in groups of this many bytes, and its remarks are no more exact than that. */
export const GROUP_BYTES = 4;

/** What HotSpot says about one group. */
export interface Remark {
  /** What an instruction that starts here refers to, such as `runtime_call UncommonTrapBlob`. */
  relocation?: string;
  /** The bytecode behind an instruction that ends here, such as `invokevirtual size`. */
  bytecode?: string;
  /** Where that bytecode is, innermost method first. */
  frames: { method: string; line?: number }[];
}

/** A method's main code. All offsets count from its first byte. */
export interface HexDump {
  start: bigint;
  bytes: Uint8Array;
  entry: number;
  remarks: Map<number, Remark>;
  /** The eight bytes at each offset of the constant pool, which lies before the code. */
  constants: Map<number, string>;
}

/** Several times what a view can show. */
const MAX_CODE_BYTES = 64 * 1024;
const ROW = /^ {2}(0x[0-9a-f]{8,16}): (.*)/;
const END = /^\[(Stub Code|Exception Handler|Deopt)/;

/** Reads what HotSpot prints for a method when it has no disassembler. Gives nothing if bytes are missing. */
export function parseHexDump(lines: string[]): HexDump | undefined {
  const first = lines.map((line) => /^ main code +\[(0x[0-9a-f]{8,16})/.exec(line)?.[1]).find(Boolean);
  if (!first) return undefined;
  const start = BigInt(first);
  const remarks = new Map<number, Remark>();
  const constants = new Map<number, string>();
  let hex = "";
  let entry = 0;
  let remark: Remark = { frames: [] };
  for (const line of lines) {
    if (END.test(line) || hex.length / 2 > MAX_CODE_BYTES) break;
    if (line === "[Verified Entry Point]") entry = hex.length / 2;
    const [, address, rest = line.trim()] = ROW.exec(line) ?? [];
    const offset = address === undefined ? undefined : Number(BigInt(address) - start);
    if (rest.startsWith(";")) {
      if (offset !== undefined) remarks.set(offset, (remark = { frames: [] }));
      readRemark(rest, remark);
    } else if (offset !== undefined && offset < 0) {
      const constant = /0x[0-9a-f]{16}/.exec(rest)?.[0];
      if (constant) constants.set(offset, constant);
    } else if (offset !== undefined) {
      if (offset !== hex.length / 2) return undefined;
      hex += rest.replace(/[ |]/g, "");
    }
  }
  return hex ? { start, bytes: Buffer.from(hex, "hex"), entry, remarks, constants } : undefined;
}

function readRemark(text: string, remark: Remark): void {
  const frame = /^; - (?:\(reexecute\) )?(\S+)@-?\d+(?: \(line (\d+)\))?/.exec(text);
  if (frame) remark.frames.push({ method: frame[1] ?? "", line: frame[2] ? Number(frame[2]) : undefined });
  else if (text.startsWith(";*")) remark.bytecode = text.slice(2).split(" {")[0];
  else if (text.startsWith(";   {")) remark.relocation = text.slice(5, -1);
}
