import { expect, test } from "vitest";
import { SAVES_PER_MINUTE } from "../../sandbox-server/admission/request-limits";
import { LinkBodies } from "../../sandbox-server/links/link-bodies";
import { DocumentTable } from "../../sandbox-server/store/document-table";
import { caseOf, resultOf } from "../core/cases";
import { expectRefusal, startApp } from "../http/start-app";
import { post } from "../support/api";

const scene = { language: "csharp", source: "class A {}" };
const withCase = (fields) => JSON.stringify({ result: resultOf([{ ...caseOf("a", [1]), ...fields }]) });
const send = (url, body: string) =>
  fetch(`${url}/api/links`, { method: "POST", headers: { "content-type": "application/json" }, body });

test("forged links that come at once are each refused with their reason", async () => {
  const { url } = await startApp();
  const keys = Object.fromEntries(Array.from({ length: 200_000 }, (_, at) => [at, 1]));
  const forged: [string, number, RegExp][] = [
    [withCase({ samples: Array(950_000).fill("x") }), 413, /objects, arrays and strings/],
    [withCase({ samples: Array(200_000).fill("x") }), 400, /samples\.0" must be of type number/],
    [withCase({ launches: Array(500_000).fill(1e99) }), 400, /launches\.0" is too large/],
    [withCase({ params: keys }), 413, /fields in one object/],
    [`{"note":${"[".repeat(1e6)}${"]".repeat(1e6)}}`, 413, /nesting/],
  ];
  await Promise.all(forged.map(([body, ...refusal]) => expectRefusal(send(url, body), ...refusal)));
}, 60_000);

test("an invalid link costs its browser by its size, is then refused unread, and costs the class nothing more", async () => {
  const { url } = await startApp({ limits: { savesPerMinutePerAddress: 2 * SAVES_PER_MINUTE.browser } });
  const half = `{"browser": "forger", "source": "${"x".repeat(2.5e6)}`;
  const statuses = [];
  for (let count = 0; count < 5; count++) statuses.push((await send(url, half)).status);
  expect(statuses).toEqual([400, 400, 429, 429, 429]);
  expect((await post(`${url}/api/links`, { ...scene, browser: "neighbour" })).status).toBe(201);
});

test("a link that the store cannot take costs nothing", async () => {
  const { url, store } = await startApp();
  const save = async () => (await post(`${url}/api/links`, { ...scene, browser: "patient" })).status;
  store.database.pragma("query_only = ON");
  for (let count = 0; count <= SAVES_PER_MINUTE.browser; count++) expect(await save()).toBe(507);
  store.database.pragma("query_only = OFF");
  expect(await save()).toBe(201);
});

test("those who download a link share one copy, and the oldest download gives way when too much is held", async () => {
  const { store } = await startApp();
  const links = new DocumentTable(store, "links");
  for (const id of ["a", "b", "c"]) await links.add(id, id.repeat(100));
  const [bodies, cutOff] = [new LinkBodies(store, 200), []];
  const read = (id, ending = new AbortController()) =>
    bodies.read(id, { ended: ending.signal, cutOff: () => cutOff.push(id) });

  expect(await read("a")).toBe(await read("a"));
  const finished = new AbortController();
  await read("b", finished);
  finished.abort();
  await read("c");
  expect(cutOff).toEqual([]);
  expect(String(await read("b"))).toBe("b".repeat(100));
  expect(cutOff).toEqual(["a", "a"]);

  await links.delete("b");
  await expect(read("b")).rejects.toMatchObject({ statusCode: 410 });
});
