import { afterAll, beforeAll, expect, test } from "vitest";
import { folderWith } from "../cli/folder";
import { around, caseOf, resultOf } from "../core/cases";
import { readUntil, resultIn, watch } from "../support/api";
import { openRoomOn } from "../support/rooms";
import { launchServer, startServer, type Server } from "../support/server";

const data = folderWith({});
let server: Server;
beforeAll(async () => void (server = await startServer(["--data", data])));
afterAll(() => server?.stop());

const source = `public class Race
{
    [Benchmark] public void Slow() => System.Threading.Thread.Sleep(10);
    [Benchmark] public void Fast() => System.Threading.Thread.Sleep(1);
}`;
const question = {
  title: "Race",
  text: "Which is faster?",
  request: { language: "csharp", source },
  choices: ["Slow", "Fast", "No difference"],
};
const recording = resultOf([caseOf("Slow", around(10)), caseOf("Fast", around(10))]);
const openRoom = (...questions) => openRoomOn(() => server.url, questions);

test("a class behind one address guesses, and every screen follows the instructor's run", async () => {
  const { command, screen, guess } = await openRoom({ ...question, recording });
  const [one, other] = [await screen(), await screen()];
  const { round } = one.question;
  expect(one.question.question).toEqual(question);

  await Promise.all(Array.from({ length: 90 }, (_, index) => guess(round, `student ${index}`, index % 3)));
  expect([await guess(round, "student 0", 1), await guess(round, "student 0", 3)]).toEqual([200, 400]);
  await expect.poll(() => other.tally).toMatchObject({ counts: [29, 31, 30], screens: 2 });

  await Promise.all([command({ action: "reveal" }), command({ action: "reveal" })]);
  await expect.poll(() => one.reveal.reveal?.watchId).toBeDefined();
  const run = `${server.url}/api/runs/${one.reveal.reveal.watchId}`;
  expect((await fetch(run, { method: "DELETE" })).status).toBe(404);
  expect(await guess(round, "late", 1)).toBe(409);
  const { cases } = resultIn(await readUntil(watch(run)));
  for (const seen of [one, other, await screen()])
    await expect
      .poll(() => seen.reveal.reveal)
      .toMatchObject({
        by: "run",
        correct: [1],
        result: { status: "ok", cases },
      });
});

test("only the instructor's key reveals, resets or moves on", async () => {
  const { command, screen } = await openRoom(question, question);
  const orders = [
    { action: "go", to: 1 },
    { action: "add", question },
    ...["reveal", "reset", "remove", "close"].map((action) => ({ action })),
  ];
  for (const order of orders)
    for (const key of ["", "guessed"]) expect((await command(order, key)).status).toBe(403);
  expect((await screen()).tally).toMatchObject({ current: 0, questions: 2 });
});

test("the recording stands in, going back finds the tally, and a reset asks afresh", async () => {
  const { command, screen, guess } = await openRoom(
    { ...question, recording },
    { ...question, title: "Second" },
  );
  const seen = await screen();
  const { round } = seen.question;
  await guess(round, "student", 2);
  await command({ action: "reveal", by: "recording" });
  await expect.poll(() => seen.reveal.reveal).toEqual({ by: "recording", result: recording, correct: [2] });

  await command({ action: "go", to: 1 });
  await expect.poll(() => seen.question.question.title).toBe("Second");
  expect(await guess(round, "slow student", 0)).toBe(409);
  expect((await command({ action: "reveal", by: "recording" })).status).toBe(409);
  expect((await command({ action: "go", to: 2 })).status).toBe(400);

  await command({ action: "go", to: 0 });
  await expect.poll(() => seen.tally).toMatchObject({ round, counts: [0, 0, 1] });
  await command({ action: "reset" });
  await expect.poll(() => [seen.tally.counts, seen.reveal.reveal]).toEqual([[0, 0, 0], undefined]);
});

test("a reset stops the reveal that is running", async () => {
  const { command, screen } = await openRoom({
    ...question,
    request: { ...question.request, preset: "thorough" },
  });
  const seen = await screen();
  await command({ action: "reveal" });
  await expect.poll(() => seen.reveal.reveal?.watchId).toBeDefined();
  const run = `${server.url}/api/runs/${seen.reveal.reveal.watchId}`;
  const another = await openRoom(question);
  expect((await another.command({ action: "reveal" })).status).toBe(429);
  await command({ action: "reset" });
  expect(resultIn(await readUntil(watch(run))).status).toBe("cancelled");
  expect((await screen()).reveal.reveal).toBeUndefined();
});

test("a room keeps its questions and its place over a restart, until it is closed", async () => {
  const { at, command, screen } = await openRoom(question, { ...question, title: "Second" });
  await command({ action: "go", to: 1 });
  await screen();
  expect((await server.stop()).code).toBe(0);
  server = await launchServer(["--data", data]);
  const seen = await screen();
  expect(seen.question.question.title).toBe("Second");
  await command({ action: "close" });
  await expect.poll(() => seen.closed).toBeDefined();
  expect((await fetch(at("events"))).status).toBe(410);
});
