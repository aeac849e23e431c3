import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, lock, newFolder, newQueue, poll, question, serverOn } from "./support";

async function twoServers(isQueueShared) {
  const folder = newFolder();
  const runs = isQueueShared ? newQueue() : undefined;
  const [one, other] = [serverOn(folder, runs), serverOn(folder, runs)];
  const id = await one.open(question, question);
  return { folder, runs, one, other, id };
}

describe.each([
  ["one queue", true],
  ["a queue each", false],
])("two servers with %s", (_, isQueueShared) => {
  test("start one run for two presses, and both show its result", async () => {
    const { one, other, id } = await twoServers(isQueueShared);
    const screens = [await one.screen(id), await other.screen(id)];
    await Promise.all([one.command(id, "reveal"), other.command(id, "reveal")]);
    for (const seen of screens) await poll(() => seen.reveal.reveal?.watchId).toBeDefined();
    await expect(other.guess(id, screens[0].question.round, "late", 0)).rejects.toThrow(/guessing is over/);
    const started = [...new Set([...one.started, ...other.started])];
    expect(started).toHaveLength(1);
    started[0].end("ok", { cases });
    for (const seen of screens) await poll(() => seen.reveal.reveal.correct).toEqual([1]);
  });

  test.each([["go", { to: 1 }], ["reset"], ["remove"], ["close"], ["reveal", { by: "recording" }]])(
    "stop each other's run on %s",
    async (action, rest = {}) => {
      const { one, other, id } = await twoServers(isQueueShared);
      await one.command(id, "reveal");
      const { signal } = await one.nth(0);
      await other.command(id, action, rest);
      await poll(() => signal.aborted).toBe(true);
    },
  );
});

test("a reveal that outlives its server is saved by the next, though no screen is open", async () => {
  const { folder, runs, one, id } = await twoServers(true);
  await one.command(id, "reveal");
  await one.stop();
  (await runs.nth(0)).end("ok", { cases });
  const { store } = serverOn(folder, runs);
  await poll(() => store.database.prepare("SELECT count(*) FROM reveals").pluck().get()).toBe(1);
  expect((await serverOn(folder).screen(id)).reveal.reveal.correct).toEqual([1]);
});

test("a reveal that dies with its server says so, can be run again, and never replaces a finished one", async () => {
  const { folder, one, other, id } = await twoServers(false);
  const seen = await other.screen(id);
  await one.command(id, "reveal");
  await one.stop();
  const lost = expect.stringMatching(/restarted.*Run it again/);
  await poll(() => seen.reveal.reveal?.result).toMatchObject({ fault: "server", message: lost });

  await other.command(id, "reveal");
  (await other.nth(0)).end("ok", { cases });
  await poll(() => seen.reveal.reveal.correct).toEqual([1]);
  const third = serverOn(folder);
  await third.command(id, "reveal");
  await third.stop();
  await poll(() => seen.reveal.reveal).toMatchObject({ correct: [1], problem: lost });
});

test("the first press after a server's death starts a run", async () => {
  const { one, other, id } = await twoServers(false);
  await one.command(id, "reveal");
  await one.stop();
  await other.command(id, "reveal");
  await other.nth(0);
});

test("a result that arrives while the store is locked is saved afterwards", async () => {
  const { folder, one, id } = await twoServers(false);
  const seen = await one.screen(id);
  await one.command(id, "reveal");
  const unlock = lock(folder);
  one.store.lockSeconds = 0;
  (await one.nth(0)).end("ok", { cases });
  await new Promise(setImmediate);
  unlock();
  await poll(() => seen.reveal.reveal?.correct).toEqual([1]);
});

test("a reveal that the queue refuses leaves the guessing open", async () => {
  const { one, other, id } = await twoServers(false);
  const { round } = (await one.screen(id)).question;
  await one.queue.close();
  await expect(one.command(id, "reveal")).rejects.toThrow(/shutting down/);
  await one.guess(id, round, "student", 0);
  await other.command(id, "reveal");
  await other.nth(0);
});

test("whichever server gets each request, a new screen shows what was acknowledged", async () => {
  const step = fc.record({
    server: fc.nat(1),
    action: fc.constantFrom("guess", "guess", "guess", "guess", "go", "reset", "remove", "add", "reveal"),
    number: fc.nat(8),
  });
  const { one, other } = await twoServers(false);
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
    const id = await one.open(question);
    const fresh = () => ({ votes: new Map(), isRevealed: false });
    const rounds = [fresh()];
    let current = 0;
    async function look(server) {
      const leaving = new AbortController();
      const { tally, reveal } = await server.screen(id, leaving);
      leaving.abort();
      const { votes, isRevealed } = rounds[current];
      const counts = [0, 1, 2].map((choice) => [...votes.values()].filter((vote) => vote === choice).length);
      expect(tally).toMatchObject({ counts, current, questions: rounds.length });
      expect(reveal.reveal !== undefined).toBe(isRevealed);
      return tally.round;
    }
    for (const { server: index, action, number } of steps) {
      const [server, watcher] = index ? [one, other] : [other, one];
      const round = await look(watcher);
      if (action === "guess") {
        const [voter, choice] = [`${number % 4}`, number % 3];
        const status = await server.guess(id, round, voter, choice).catch(({ statusCode }) => statusCode);
        expect(status).toBe(rounds[current].isRevealed ? 409 : undefined);
        if (!status) rounds[current].votes.set(voter, choice);
      } else if (action !== "remove" || rounds.length > 1) {
        const to = number % rounds.length;
        await server.command(id, action, { to, question, by: "recording" });
        if (action === "go") current = to;
        if (action === "add") rounds.push(fresh());
        if (action === "reset") rounds[current] = fresh();
        if (action === "reveal") rounds[current].isRevealed = true;
        if (action === "remove") rounds.splice(current, 1);
        current = Math.min(current, rounds.length - 1);
      }
    }
    await look(one);
  });
  await fc.assert(property, { seed: 15, numRuns: 10 });
});
