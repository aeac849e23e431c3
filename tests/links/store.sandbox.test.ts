import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { SaveRateLimit, SAVES_PER_MINUTE } from "../../sandbox-server/admission/allowance";
import { RateLimit } from "../../sandbox-server/admission/rate-limit";
import { ResultSigner } from "../../sandbox-server/links/result-signer";
import { packageRoot } from "../../sandbox-server/package-root";
import { Rooms } from "../../sandbox-server/rooms/rooms";
import { restore } from "../../sandbox-server/store/backup";
import { DocumentTable } from "../../sandbox-server/store/document-table";
import { databaseFileIn, Store } from "../../sandbox-server/store/store";
import { parseLink } from "../../src/core/links/short";
import { resultSchema } from "../../src/core/result";
import { folderWith } from "../cli/folder";

const root = folderWith({ "disk/.keep": "", "junk.sqlite": "not a database, but long enough".repeat(50) });
const storeIn = (name, maxBytes?) => new Store(path.join(root, name), maxBytes);
const inTests = (name) => path.join(packageRoot, "tests/links", name);

test("a store of version 1 still gives its link and its room, and knows its own results", async () => {
  const store = storeIn("old");
  expect(await restore(store, inTests("fixtures/store-v1.sqlite"))).toBe(1);
  const expected = JSON.parse(readFileSync(inTests("fixtures/link-v1.json"), "utf8"));
  const link = parseLink(JSON.parse(new DocumentTable(store, "links").get(expected.id)));
  expect(link).toMatchObject(expected);
  expect(new ResultSigner(store).verify(resultSchema.parse(link.pins[0]))).toBe(true);
  expect(new ResultSigner(storeIn("other")).verify(resultSchema.parse(link.pins[0]))).toBe(false);
  const room = store.database.prepare("SELECT id FROM rooms").pluck().get();
  expect(new Rooms(store).find(room).round.question.choices).toContain("No difference");
});

test("a store of a later version is left alone, and a file that is no backup changes nothing", async () => {
  storeIn("later").database.pragma("user_version = 99");
  expect(storeIn("later").problem).toMatch(/later version/);
  await expect(restore(storeIn("any"), databaseFileIn(path.join(root, "later")))).rejects.toThrow(
    /later version/,
  );
  await expect(restore(storeIn("any"), path.join(root, "junk.sqlite"))).rejects.toThrow(
    /nothing was changed/,
  );
});

test("at its cap the store refuses, keeps what it has, and takes more after a deletion", () => {
  const links = new DocumentTable(storeIn("capped", 300_000), "links");
  const body = "x".repeat(200_000);
  links.add("first", body);
  expect(() => links.add("second", body)).toThrow(/store is full.*--max-data-mb/);
  expect([links.get("first"), links.get("second")]).toEqual([body, undefined]);
  links.delete("first");
  links.add("second", body);
  expect(links.has("second")).toBe(true);
});

test("what is deleted leaves the file, which only its owner can read", () => {
  const store = storeIn("secret");
  const links = new DocumentTable(store, "links");
  links.add("leak", "hunter2 ".repeat(2000));
  links.delete("leak");
  expect(readFileSync(databaseFileIn(store.folder)).includes("hunter2")).toBe(false);
  expect(statSync(databaseFileIn(store.folder)).mode & 0o077).toBe(0);
});

test("a full disk gives an error and damages nothing", () => {
  const onSmallDisk = 'mount -t tmpfs -o size=1m tmpfs "$0" && cd "$0" && exec "$@"';
  const script = [
    process.execPath,
    "--import",
    path.join(packageRoot, "node_modules/tsx/dist/loader.mjs"),
    inTests("fill-disk.ts"),
  ];
  const printed = execFileSync("unshare", [
    "-Urm",
    "sh",
    "-c",
    onSmallDisk,
    path.join(root, "disk"),
    ...script,
  ]);
  const refusal = {
    statusCode: 507,
    message: expect.stringContaining("disk is full"),
    before: "kept",
    refused: false,
  };
  expect(JSON.parse(String(printed))).toEqual({
    attempts: [refusal, refusal],
    after: "kept too",
    integrity: "ok",
  });
});

test("a browser that floods does not shut out its class, nor an address the other addresses", () => {
  const allowance = new SaveRateLimit();
  const accepted = (times, sender) =>
    Array.from({ length: times }).filter((_, index) => {
      try {
        allowance.spend(sender(index), 1000);
        return true;
      } catch ({ statusCode }) {
        return statusCode !== 429;
      }
    }).length;
  expect(accepted(5000, () => ({ address: "school", browser: "flood" }))).toBe(SAVES_PER_MINUTE.browser);
  expect(accepted(900, (index) => ({ address: "school", browser: `student ${index % 300}` }))).toBe(900);
  expect(accepted(5000, (index) => ({ address: "script", browser: `fake ${index}` }))).toBe(
    SAVES_PER_MINUTE.address,
  );
  expect(accepted(1, () => ({ address: "school", browser: "late" }))).toBe(1);
});

test("a sender's minute starts with its own first request", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = new RateLimit(1, "Too many.");
  limit.count("early");
  vi.advanceTimersByTime(59_000);
  limit.count("late");
  vi.advanceTimersByTime(1000);
  limit.count("early");
  expect(() => limit.count("late")).toThrow(expect.objectContaining({ retryAfterSeconds: 59 }));
});
