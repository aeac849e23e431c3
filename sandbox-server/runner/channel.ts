import type { Duplex } from "node:stream";
import { excessIn, JSON_LIMITS } from "../json-shape";
import { failingEarly, guestMessageSchema, type GuestMessage } from "./guest-messages";

const MAX_MESSAGE_LENGTH = 16 * 2 ** 20;
/** Long text is quick to parse, and a million small values are not. A thousand cases have far fewer than this. */
const MESSAGE_SHAPE = { ...JSON_LIMITS, values: 100_000, keys: Infinity };

const messageSchema = failingEarly(guestMessageSchema);

export interface ChannelListener {
  message(message: GuestMessage): void;
  /** Called once; nothing is read after it. */
  violation(kind: "malformed" | "oversized"): void;
}

/** Splits what a guest writes into messages, and validates each. */
export function readMessages(channel: Duplex, listener: ChannelListener): void {
  let partial = "";
  const refuse = (kind: "malformed" | "oversized"): void => {
    channel.destroy();
    listener.violation(kind);
  };
  channel.setEncoding("utf8").on("data", (chunk: string) => {
    const pieces = chunk.split("\n");
    for (const [index, piece] of pieces.entries()) {
      if (channel.destroyed) return;
      partial += piece;
      if (partial.length > MAX_MESSAGE_LENGTH) return refuse("oversized");
      if (index === pieces.length - 1) return;
      if (excessIn(Buffer.from(partial), MESSAGE_SHAPE)) return refuse("oversized");
      const message = parseMessage(partial);
      partial = "";
      if (message) listener.message(message);
      else refuse("malformed");
    }
  });
  // Writing to a guest that has died fails. Its exit tells the story.
  channel.on("error", () => channel.destroy());
}

function parseMessage(line: string): GuestMessage | undefined {
  try {
    return messageSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function encodeCommand(fields: string[]): string {
  if (fields.some((field) => /[\t\r\n]/.test(field)))
    throw new Error("A command's field holds a tab or a line break.");
  return `${fields.join("\t")}\n`;
}
