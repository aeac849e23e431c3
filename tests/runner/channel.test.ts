import fc from "fast-check";
import { PassThrough } from "node:stream";
import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { encodeCommand, readMessages } from "../../sandbox-server/runner/channel";

async function read(chunks: Uint8Array[]) {
  const channel = new PassThrough();
  const heard: unknown[] = [];
  readMessages(channel, { message: (message) => heard.push(message), violation: (kind) => heard.push(kind) });
  for (const chunk of chunks) channel.write(chunk);
  await tick();
  return heard;
}

test("messages arrive whole, wherever the bytes are cut", async () => {
  const notes = fc.array(fc.string({ unit: "grapheme" }).map((text) => ({ type: "note", text })));
  await fc.assert(
    fc.asyncProperty(notes, fc.array(fc.nat(200)), async (messages, cuts) => {
      const bytes = Buffer.from(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
      const edges = [0, ...cuts.sort((a, b) => a - b), Infinity];
      expect(await read(edges.slice(1).map((end, index) => bytes.subarray(edges[index], end)))).toEqual(
        messages,
      );
    }),
    { seed: 3 },
  );
});

test.each([
  '{"type":"iteration","value":1e999,"operations":1,"nanoseconds":1}',
  '{"type":"iteration","value":1,"operations":-1,"nanoseconds":1}',
  '{"type":"done"}',
  '{"type":"hello"',
])("%s is a violation, and nothing after it is read", async (line) => {
  expect(await read([Buffer.from(`${line}\n{"type":"hello","cpus":1}\n`)])).toEqual(["malformed"]);
});

test("a field cannot smuggle in a second command", () => {
  expect(encodeCommand(["a", "b c"])).toBe("a\tb c\n");
  expect(() => encodeCommand(["a", "b\nmain"])).toThrow("line break");
});
