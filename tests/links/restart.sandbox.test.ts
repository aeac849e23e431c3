import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { folderWith } from "../cli/folder";
import { post } from "../support/api";
import { openRoomOn } from "../support/rooms";
import { benchbook, launchServer, type Server } from "../support/server";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const data = folderWith({ "benchbook.sqlite": fixture("store-v1.sqlite") });
const { id: oldId, language, source, pins } = JSON.parse(String(fixture("link-v1.json")));

let server: Server;
// Links and rooms need no runtime, and on this platform the server sets none up.
const launch = async () => void (server = await launchServer(["--data", data], { platform: "darwin" }));
beforeAll(launch);
afterAll(() => server?.stop());

const get = (id) => fetch(`${server.url}/api/links/${id}`);
async function create() {
  const response = await post(`${server.url}/api/links`, { language, source, pins });
  expect(response.status).toBe(201);
  return (await response.json()).id;
}

test("acknowledged links survive kill -9, and a pin is known after its run is forgotten", async () => {
  const acknowledged = [];
  const writers = Array.from({ length: 4 }, async () => {
    for (;;) {
      acknowledged.push(await create());
      if (acknowledged.length === 30) server.child.kill("SIGKILL");
    }
  });
  await Promise.allSettled(writers);
  await server.exit;
  await launch();
  const answers = await Promise.all(acknowledged.map(get));
  expect(answers.filter(({ ok }) => ok).length).toBe(Math.max(30, acknowledged.length));
  expect((await (await get(await create())).json()).pins[0].measuredHere).toBe(true);
});

test("the operator deletes a link while the server runs", async () => {
  expect((await get(oldId)).status).toBe(200);
  expect((await benchbook(["links", "delete", oldId, "--data", data]).exit).code).toBe(0);
  expect((await get(oldId)).status).toBe(410);
});

test("a room keeps its questions and its place over a restart, until it is closed", async () => {
  const asking = (title) => ({ title, text: "", request: { language, source }, choices: ["a", "b"] });
  const { at, command, screen } = await openRoomOn(() => server.url, [asking("First"), asking("Second")]);
  await command({ action: "go", to: 1 });
  await screen();
  expect((await server.stop()).code).toBe(0);
  await launch();
  const seen = await screen();
  expect(seen.question.question.title).toBe("Second");
  await command({ action: "close" });
  await expect.poll(() => seen.closed).toBeDefined();
  expect((await fetch(at("events"))).status).toBe(410);
});
