import { copyFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { mergeRoom } from "../../sandbox-server/store/merge-room";
import { databaseFileIn } from "../../sandbox-server/store/store";
import { cases, newFolder, poll, question, serverOn } from "./support";

const ORDERS = ["012", "021", "102", "120", "201", "210"];

/** A room, and a function that copies its store as it is then. */
async function lecture() {
  const folder = newFolder();
  const server = serverOn(folder);
  const id = await server.open(question);
  const copies = [];
  function copy() {
    copies.push(path.join(folder, `copy-${copies.length}`));
    copyFileSync(databaseFileIn(folder), copies.at(-1));
  }
  async function restored(order) {
    const target = serverOn(newFolder());
    for (const index of order) {
      target.store.database.prepare("ATTACH ? AS backup").run(copies[index]);
      await target.store.write((database) => mergeRoom(database, id));
      target.store.database.exec("DETACH backup");
    }
    return target;
  }
  return { ...server, id, seen: await server.screen(id), copy, restored };
}

const guessesIn = ({ store }) => store.database.prepare("SELECT voter FROM guesses").pluck().all();

test("copies of a room give its latest state, in any order", async () => {
  const { id, seen, guess, command, screen, nth, copy, restored } = await lecture();
  await guess(id, seen.question.round, "before the reset", 0);
  copy();
  await command(id, "reset");
  const { round } = (await screen(id)).question;
  await guess(id, round, "student", 0);
  copy();
  const guessedAt = Date.now();
  await poll(Date.now).toBeGreaterThan(guessedAt);
  await guess(id, round, "student", 1);
  await command(id, "add", { question });
  await command(id, "reveal");
  (await nth(0)).end("ok", { cases });
  await poll(() => seen.reveal.reveal?.correct).toEqual([1]);
  copy();

  for (const order of ORDERS) {
    const target = await restored(order);
    expect(await target.screen(id)).toMatchObject({
      tally: { round, counts: [0, 1, 0], questions: 2 },
      reveal: seen.reveal,
    });
    expect(guessesIn(target)).toEqual(["student"]);
  }
});

test("a closed room stays closed and has no guesses, in any order", async () => {
  const { id, seen, guess, command, copy, restored } = await lecture();
  copy();
  await guess(id, seen.question.round, "student", 0);
  copy();
  await command(id, "close");
  copy();
  for (const order of ORDERS) {
    const target = await restored(order);
    await expect(target.command(id, "look")).rejects.toMatchObject({ statusCode: 410 });
    expect(guessesIn(target)).toEqual([]);
  }
});
