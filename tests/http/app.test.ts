import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { get } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { Readiness } from "../../sandbox-server/admission/readiness";
import { Store } from "../../sandbox-server/store/store";
import { jdk } from "../queue/support";
import { post } from "../support/api";
import { greeting } from "../support/programs";
import { expectRefusal, startApp } from "./start-app";

const answer = async (response) => [(await response).status, await (await response).text()];

test("while setting up, health says what is happening and runs are told to come back", async () => {
  const { url, readiness, open } = await startApp({ isSettingUp: true });
  readiness.progress("Installing a JDK");
  expect(await answer(fetch(`${url}/api/health`))).toEqual([
    503,
    expect.stringContaining("Installing a JDK"),
  ]);
  const refused = await post(`${url}/api/runs`, greeting);
  expect([refused.status, refused.headers.has("retry-after")]).toEqual([503, true]);
  await open();
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
});

test("an absent runtime is refused with its command, and taken once it is installed", async () => {
  const { url, installed } = await startApp();
  const run = (changes) => answer(post(`${url}/api/runs`, { ...greeting, ...changes }));
  expect(await run({ runtime: "jdk-21" })).toEqual([409, expect.stringContaining("benchbook setup jdk-21")]);
  expect(await run({ compare: [{}, { runtime: "jdk-17" }] })).toEqual([
    409,
    expect.stringContaining("benchbook setup jdk-17"),
  ]);
  expect(await run({ language: "scala" })).toEqual([409, expect.stringContaining("benchbook setup scala")]);
  installed.push({ id: "jdk-21", languages: ["java"] });
  expect((await run({ runtime: "jdk-21" }))[0]).toBe(202);
});

test("a runtime whose set-up failed is not offered, and is refused with the reason", async () => {
  const { url, open } = await startApp({ isSettingUp: true });
  await open(new Map([["jdk-25", "Maven is out of reach."]]));
  expect(await answer(fetch(`${url}/api/runtimes`))).toEqual([200, expect.not.stringContaining("jdk-25")]);
  expect(await answer(fetch(`${url}/api/health`))).toEqual([200, expect.stringContaining("Maven")]);
  expect(await answer(post(`${url}/api/runs`, greeting))).toEqual([409, expect.stringContaining("Maven")]);
});

test("while a failed set-up is tried again, health keeps the reason", async () => {
  const { url, readiness, open } = await startApp({ isSettingUp: true });
  const health = async () => (await fetch(`${url}/api/health`)).json();
  readiness.fail("No network.");
  readiness.progress("Installing a JDK");
  expect(await health()).toMatchObject({
    isolation: "unavailable",
    message: "No network.\nTrying again: Installing a JDK",
  });
  await open();
  expect(await health()).toEqual({ status: "ready", isolation: "jail" });
});

test("pages that ask for the runtimes at once share one look", async () => {
  const readyRuntimes = vi.fn(async () => [jdk]);
  const readiness = new Readiness("jail");
  await readiness.open({ readyRuntimes }, new Map(), []);
  readyRuntimes.mockClear();
  await Promise.all(Array.from({ length: 100 }, () => readiness.runtimes()));
  expect(readyRuntimes).toHaveBeenCalledOnce();
});

test("a run that no worker can take is refused with all that it needs", async () => {
  const { url } = await startApp({ policy: { workers: () => [[jdk]] } });
  await expectRefusal(
    post(`${url}/api/runs`, { ...greeting, language: "scala" }),
    409,
    /setup jdk-25 scala$/,
  );
});

test("a runtime names its machine only where all of its workers have the same", async () => {
  const on = (id, cores) => ({ id, languages: ["java"], machine: { cores, arch: "x64", instructions: [] } });
  const workers = () => [[on("jdk-25", 2), on("jdk-21", 2)], [on("jdk-25", 2)], [on("jdk-21", 8)]];
  const offered = await new Readiness("jail", { workers }).runtimes();
  expect(offered.map(({ machine }) => machine?.cores)).toEqual([2, undefined]);
});

test("while another process holds the store, a link's reader is told to come back", async () => {
  const { url, store } = await startApp();
  store.lockSeconds = 0.05;
  const restoring = new Store(store.folder);
  restoring.database.exec("BEGIN EXCLUSIVE");
  const refused = await fetch(`${url}/api/links/aaaaaaaaaaaaaa`);
  restoring.close();
  expect([refused.status, refused.headers.has("retry-after")]).toEqual([503, true]);
});

describe("the book", () => {
  const files = {
    "index.html": "home",
    "404.html": "lost",
    "jvm/loops/index.html": "loops",
    "assets/js/main.1234.js": "code",
    "sitemap.xml":
      '<urlset xmlns="http://www.sitemaps.org/0.9"><loc>http://localhost:3000/jvm/loops</loc></urlset>',
  };

  test("has its pages, with or without a slash, and its own page for a wrong address", async () => {
    const { url } = await startApp({ files });
    const pages = ["/", "/jvm/loops", "/jvm/loops/?from=slides", "/nothing", "/jvm"].map((page) =>
      answer(fetch(url + page)),
    );
    expect(await Promise.all(pages)).toEqual([
      [200, "home"],
      [200, "loops"],
      [200, "loops"],
      [404, "lost"],
      [404, "lost"],
    ]);
  });

  test("gives away nothing outside its folder", async () => {
    const { url, store } = await startApp({ files });
    await writeFile(path.join(store.folder, "../secret.txt"), "secret");
    for (const page of ["/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/%00"]) {
      const [response] = await once(get(url, { path: page }), "response");
      expect(String(response.resume().statusCode)).toMatch(/^4/);
    }
  });

  test("lets browsers keep hashed assets, and makes them ask again for pages", async () => {
    const { url } = await startApp({ files });
    const caching = async (page) => (await fetch(url + page)).headers.get("cache-control");
    expect(await caching("/assets/js/main.1234.js")).toContain("immutable");
    expect(await caching("/jvm/loops")).toBe("no-cache");
  });

  test("sends a file's gzipped twin to a browser that takes it", async () => {
    const twins = {
      "jvm/loops/index.html.gz": gzipSync("loops"),
      "assets/js/main.1234.js.gz": gzipSync("code"),
    };
    const { url } = await startApp({ files: { ...files, ...twins } });
    const sent = async (page, accepted) => {
      const response = await fetch(url + page, { headers: { "accept-encoding": accepted } });
      const header = (name) => response.headers.get(name);
      expect(header("vary").includes("Accept-Encoding")).toBe(header("content-encoding") !== null);
      return [await response.text(), header("content-encoding"), header("content-type").split(";")[0]];
    };
    expect(await sent("/jvm/loops", "gzip, deflate, br")).toEqual(["loops", "gzip", "text/html"]);
    expect(await sent("/assets/js/main.1234.js", "gzip")).toEqual(["code", "gzip", "application/javascript"]);
    expect(await sent("/jvm/loops", "identity")).toEqual(["loops", null, "text/html"]);
    expect(await sent("/", "gzip")).toEqual(["home", null, "text/html"]);
  });

  test("has a sitemap with the address that is served", async () => {
    for (const publicUrl of [undefined, "https://bench.example"]) {
      const { url } = await startApp({ files, access: { publicUrl } });
      const expected = files["sitemap.xml"].replace("http://localhost:3000", publicUrl ?? url);
      expect(await answer(fetch(`${url}/sitemap.xml`))).toEqual([200, expected]);
    }
  });

  test("says so when it has not been built", async () => {
    const { url } = await startApp();
    expect(await answer(fetch(url))).toEqual([503, expect.stringContaining("npm run build")]);
  });
});
