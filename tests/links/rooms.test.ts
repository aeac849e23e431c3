import { beforeEach, expect, test } from "vitest";
import { around, caseOf, resultOf } from "../core/cases";
import { expectRefusal, startApp } from "../http/start-app";
import { patiently } from "../queue/support";
import { readUntil, resultIn, watch } from "../support/api";
import { goingOn } from "../support/going-on";
import { openRoomOn } from "../support/rooms";

let server;
beforeEach(async () => void (server = await startApp()));

const poll = (read) => expect.poll(read, patiently);
const question = {
  title: "Race",
  text: "Which is faster?",
  request: { language: "csharp", source: "class Race {}" },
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
  await poll(() => other.tally).toMatchObject({ counts: [29, 31, 30], screens: 2 });

  await Promise.all([command({ action: "reveal" }), command({ action: "reveal" })]);
  await poll(() => one.reveal.reveal?.watchId).toBeDefined();
  const run = `${server.url}/api/runs/${one.reveal.reveal.watchId}`;
  expect((await fetch(run, { method: "DELETE" })).status).toBe(404);
  expect(await guess(round, "late", 1)).toBe(409);
  const cases = [caseOf("Slow", around(100)), caseOf("Fast", around(10))];
  expect(server.started).toHaveLength(1);
  server.started[0].end("ok", { cases });
  expect(resultIn(await readUntil(watch(run))).cases).toEqual(cases);
  for (const seen of [one, other, await screen()])
    await poll(() => seen.reveal.reveal).toMatchObject({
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
  await poll(() => seen.reveal.reveal).toEqual({ by: "recording", result: recording, correct: [2] });

  await command({ action: "go", to: 1 });
  await poll(() => seen.question.question.title).toBe("Second");
  expect(await guess(round, "slow student", 0)).toBe(409);
  expect((await command({ action: "reveal", by: "recording" })).status).toBe(409);
  expect((await command({ action: "go", to: 2 })).status).toBe(400);

  await command({ action: "go", to: 0 });
  await poll(() => seen.tally).toMatchObject({ round, counts: [0, 0, 1] });
  await command({ action: "reset" });
  await poll(() => [seen.tally.counts, seen.reveal.reveal]).toEqual([[0, 0, 0], undefined]);
});

test("choices go by their meanings, which students do not receive, and a result outlasts an unfinished run", async () => {
  const meanings = [
    { kind: "fastest", of: { name: "Fast" } },
    { kind: "fastest", of: { name: "Slow" } },
    null,
  ];
  const { command, screen, guess } = await openRoom(
    { ...question, meanings },
    { ...question, title: "Second" },
  );
  const seen = await screen();
  expect(seen.question.question).toEqual(question);
  const short = { ...question, meanings: [null] };
  await expectRefusal(command({ action: "add", question: short }), 400, /one entry for each choice/);

  await command({ action: "reveal" });
  await poll(() => server.started).toHaveLength(1);
  server.started[0].end("ok", { cases: [caseOf("Slow", around(100)), caseOf("Fast", around(10))] });
  await poll(() => seen.reveal.reveal?.correct).toEqual([0]);
  const revealed = seen.reveal;

  await command({ action: "reveal" });
  await poll(() => seen.reveal.reveal?.watchId).toBeDefined();
  for (const to of [1, 0]) await command({ action: "go", to });
  await poll(() => seen.reveal).toEqual(revealed);
  expect(await guess(revealed.round, "late", 0)).toBe(409);
});

test("moving on keeps the answer so far, unless the recording has taken its place", async () => {
  const { command, screen } = await openRoom({ ...question, recording }, question);
  const seen = await screen();
  async function revealAndGoOn(index) {
    await command({ action: "reveal" });
    goingOn().forEach((await server.nth(index)).emit);
  }
  await revealAndGoOn(0);
  for (const to of [1, 0]) await command({ action: "go", to });
  await poll(() => seen.reveal.reveal).toMatchObject({ correct: [1], result: { status: "cancelled" } });

  await revealAndGoOn(1);
  await command({ action: "reveal", by: "recording" });
  expect((await screen()).reveal.reveal.by).toBe("recording");
});

test("a reset stops the reveal that is running", async () => {
  const { command, screen } = await openRoom(question);
  const seen = await screen();
  await command({ action: "reveal" });
  await poll(() => seen.reveal.reveal?.watchId).toBeDefined();
  const run = `${server.url}/api/runs/${seen.reveal.reveal.watchId}`;
  const another = await openRoom(question);
  expect((await another.command({ action: "reveal" })).status).toBe(429);
  await command({ action: "reset" });
  expect(resultIn(await readUntil(watch(run))).status).toBe("cancelled");
  expect((await screen()).reveal.reveal).toBeUndefined();
});

test("a bad command is refused in a sentence, but only its instructor is told which", async () => {
  const { command } = await openRoom();
  const blank = { ...question, request: { ...question.request, source: " " } };
  await expectRefusal(command({ action: "dance" }), 400, /"action" must be one of/);
  await expectRefusal(command({ action: "dance" }, "guessed"), 403, /instructor/);
  await expectRefusal(command({ action: "add", question: blank }), 400, /source is empty/);
  await expectRefusal(command({ action: "reveal" }), 409, /no question yet/);
});

test("a room holds 4 MB of questions, and takes 200 commands a minute", async () => {
  const large = { ...question, recording: { ...recording, output: "x".repeat(3e6) } };
  const { command } = await openRoom(large);
  await expectRefusal(command({ action: "add", question: large }), 413, /limit is 4 MB/);
  await command({ action: "remove" });
  const answers = await Promise.all(Array.from({ length: 200 }, () => command({ action: "look" })));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(3);
});

test("a script opens a room with no body, and its address leads to the room's page", async () => {
  const { id, url } = await (await fetch(`${server.url}/api/rooms`, { method: "POST" })).json();
  expect((await fetch(url, { redirect: "manual" })).headers.get("location")).toBe(`/room/#id=${id}`);
});

test("commands that the server cannot take do not use up the room's allowance", async () => {
  server = await startApp({ isSettingUp: true });
  const { command } = await openRoom(question);
  for (let count = 0; count < 210; count++) expect((await command({ action: "reveal" })).status).toBe(503);
  await server.open();
  expect((await command({ action: "reveal" })).status).toBe(200);
});
