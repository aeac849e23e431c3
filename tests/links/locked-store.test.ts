import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ResultSigner } from "../../sandbox-server/links/result-signer";
import { DocumentTable } from "../../sandbox-server/store/document-table";
import { Store } from "../../sandbox-server/store/store";
import { resultSchema } from "../../src/core/result";
import { resultOf } from "../core/cases";
import { startApp } from "../http/start-app";
import { cases, lock, newFolder, poll } from "../rooms/support";
import { post, readUntil, resultIn, submit, watch } from "../support/api";

async function sealedBy(signer) {
  const json = Buffer.from(JSON.stringify({ type: "done", result: resultOf(cases) }));
  const { value } = await signer.sealEvents([{ id: 1, json }]).next();
  return resultSchema.parse(JSON.parse(value.json).result);
}

test("while a link waits for a locked store, health answers and a run ends with its seal", async () => {
  const { url, store, nth } = await startApp();
  const request = { language: "java", source: "class A {}" };
  const { id } = await (await post(`${url}/api/links`, request)).json();
  store.lockSeconds = 60;
  const unlock = lock(store.folder);
  const order = [];
  const link = fetch(`${url}/api/links/${id}`).then(({ status }) => order.push(`link ${status}`));
  order.push(`health ${(await fetch(`${url}/api/health`)).status}`);
  const run = await submit(url, request);
  (await nth(0)).end("ok", { cases });
  const result = resultIn(await readUntil(watch(run)));
  order.push("run");
  unlock();
  await link;
  expect(order).toEqual(["health 200", "run", "link 200"]);
  expect(await new ResultSigner(new Store(store.folder)).verify(resultSchema.parse(result))).toBe(true);
});

test("a server that finds the store locked at its start signs, and the others come to know its key", async () => {
  const folder = newFolder();
  const earlier = new ResultSigner(new Store(folder));
  const unlock = lock(folder);
  const store = new Store(folder);
  store.lockSeconds = 0.01;
  expect(store.problem).toBeUndefined();
  const signer = new ResultSigner(store);
  const result = await sealedBy(signer);
  expect(await signer.verify(result)).toBe(true);
  await expect(store.read(() => {})).rejects.toMatchObject({ statusCode: 503, retryAfterSeconds: 2 });
  unlock();
  await poll(() => earlier.verify(result)).toBe(true);
  expect((await sealedBy(signer)).seal).toBe((await sealedBy(earlier)).seal);
});

test("closing the store ends a wait for its lock", async () => {
  const store = new Store(newFolder());
  const links = new DocumentTable(store, "links");
  await links.add("id", "body");
  const unlock = lock(store.folder);
  const waiting = links.get("id");
  store.close();
  unlock();
  await expect(waiting).rejects.toThrow(/shutting down/);
});

test("a store that cannot be opened says why, with no path", async () => {
  const folder = newFolder();
  writeFileSync(path.join(folder, "file"), "");
  await expect(
    new DocumentTable(new Store(path.join(folder, "file/data")), "links").get("id"),
  ).rejects.toMatchObject({
    statusCode: 503,
    message: "The store of links and rooms cannot be opened. The system says: not a directory.",
  });
});
