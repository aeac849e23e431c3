import { chmod, readdir, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GUESSES } from "../../sandbox-server/admission/guess-queue";
import { chooseKey } from "../../sandbox-server/cli/serving/access-key";
import { keptKey, keyFileIn, randomKey } from "../../sandbox-server/cli/serving/kept-key";
import { KeyCheck, WRONG_KEYS_PER_MINUTE } from "../../sandbox-server/http/guards/key-check";
import { folderWith } from "../cli/folder";

const folder = folderWith({ "a-file": "" });

describe("the kept key", () => {
  test("is the same for all who ask at once and later, and only its owner can read it", async () => {
    const data = path.join(folder, "new/data");
    const keys = await Promise.all(Array.from({ length: 8 }, () => keptKey(data)));
    const mode = async () => (await stat(keyFileIn(data))).mode & 0o777;
    expect([await readdir(data), await mode()]).toEqual([["access-key.json"], 0o600]);
    await chmod(keyFileIn(data), 0o644);
    expect(new Set([...keys, await keptKey(data)]).size).toBe(1);
    expect(await mode()).toBe(0o600);
    expect(await keptKey(path.join(folder, "other"))).not.toBe(keys[0]);
  });

  test("of version 1 opens, and one that is damaged or cannot be kept stops an exposed server", async () => {
    const key = "0123456789abcdef0123456789abcdef";
    await writeFile(keyFileIn(folder), `{"version":1,"key":"${key}"}\n`);
    expect(await keptKey(folder)).toBe(key);
    await writeFile(keyFileIn(folder), "");
    await expect(chooseKey({ isExposed: true, data: folder })).rejects.toThrow(/damaged.*Delete it/);
    const data = path.join(folder, "a-file/data");
    await expect(chooseKey({ isExposed: true, data })).rejects.toThrow(/cannot keep one/);
  });
});

describe("guessing", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  /** An attempt has no `outcome` until it is answered. */
  function attempt(check, key, { ip = "192.0.2.1", cookie = undefined } = {}) {
    const seen = { headers: {}, outcome: undefined };
    const reply = { header: (name, value) => (seen.headers[name] = value) };
    check.admit({ ip, headers: { authorization: `Bearer ${key}`, cookie } }, reply).then(
      () => (seen.outcome = "in"),
      ({ statusCode, message }) =>
        (seen.outcome = `${statusCode} ${message.includes("not this server's") ? "wrong" : "not judged"}`),
    );
    return seen;
  }
  const flood = (check, count, ip = () => "192.0.2.1") =>
    Array.from({ length: count }, (_, at) => attempt(check, `guess-${at}`, { ip: ip(at) }));
  const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
  const count = (attempts, ending) => attempts.filter(({ outcome }) => outcome?.endsWith(ending)).length;

  test("is no faster with many connections and addresses, and a right guess is not told early", async () => {
    const check = new KeyCheck("password", "secret");
    const guesses = flood(check, 1000, (at) => `192.0.2.${at % 100}`);
    const lucky = attempt(check, "password", { ip: "198.51.100.1" });
    await pass(2);
    expect(count(guesses, "wrong")).toBe(GUESSES.atOnce + 2 * GUESSES.perSecond);
    expect(lucky.outcome).toBeUndefined();
    await pass(GUESSES.waitSeconds);
    expect(guesses.filter(({ outcome }) => !outcome)).toEqual([]);
  });

  test("does not delay a long key, even when the queue of guesses is full", async () => {
    const key = randomKey();
    const check = new KeyCheck(key, key);
    flood(check, GUESSES.waiting + 100);
    const student = attempt(check, key);
    await pass(0);
    expect(student.outcome).toBe("in");
  });

  test("delays a short key by one turn, and not at all once its browser has been in", async () => {
    const check = new KeyCheck("password", "secret");
    flood(check, 500);
    const newcomers = Array.from({ length: 100 }, () => attempt(check, "password"));
    await pass(1 / GUESSES.perSecond);
    expect(count(newcomers, "in")).toBe(100);

    const cookie = `theme=dark; ${newcomers[0].headers["set-cookie"].split(";")[0]}`;
    const [restarted, changed] = ["password", "passw0rd"].map((key) => new KeyCheck(key, "secret"));
    for (const other of [restarted, changed]) flood(other, 500);
    const attempts = [
      attempt(restarted, "password", { cookie }),
      attempt(restarted, "another", { cookie }),
      attempt(changed, "passw0rd", { cookie }),
    ];
    await pass(0);
    expect(attempts.map(({ outcome }) => outcome)).toEqual(["in", undefined, undefined]);
  });

  test("is not what a class with an old key does: it is told so, and delays nobody", async () => {
    const check = new KeyCheck("password", "secret");
    const stale = [];
    for (let student = 0; student < 100; student++) {
      stale.push(attempt(check, "last-term"));
      await pass(0);
    }
    const newcomer = attempt(check, "password");
    await pass(0);
    expect([count(stale, "401 wrong"), count(stale, "429 wrong"), newcomer.outcome]).toEqual([
      WRONG_KEYS_PER_MINUTE,
      100 - WRONG_KEYS_PER_MINUTE,
      "in",
    ]);
  });
});
