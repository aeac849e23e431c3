import { chromium, type Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../scripts/steps/chromium.mjs";
import { freePort } from "../support/valkey-server";
import { open, Reader } from "./support/reader";
import { useServer } from "./support/site";

// A department's server: plain HTTP under a name of its own, with an access key.
const KEY = "autumn-term";
let site: string;
let browser: Browser;
beforeAll(async () => {
  site = `http://bench.test:${await freePort()}`;
  const args = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP bench.test 127.0.0.1"];
  browser = await chromium.launch({ executablePath: findChromium(), args });
});
afterAll(() => browser?.close());
const server = useServer(() => [
  "--port",
  new URL(site).port,
  "--public-url",
  site,
  "--access-key",
  KEY,
  "--no-long-presets",
]);

async function newPage() {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  context.setDefaultTimeout(60_000);
  onTestFinished(() => context.close());
  return context.newPage();
}

async function student(template = "C# program") {
  const page = await newPage();
  await open(page, `${site}/#key=${KEY}`);
  expect(page.url()).toBe(`${site}/`);
  return Reader.ofPlayground(page, site, template);
}

async function runEndlessly() {
  const reader = await student();
  await reader.write('Console.WriteLine("started");\nThread.Sleep(Timeout.Infinite);');
  await reader.button("Run").click();
  await reader.root.getByTestId("output").waitFor();
  return reader;
}

test("without the join link the page asks for the key, and takes it typed in", async () => {
  const reader = await Reader.ofPlayground(await newPage(), site, "C# program");
  expect(await reader.page.evaluate(() => isSecureContext)).toBe(false);
  await reader.run();
  expect(await reader.root.getByRole("alert").innerText()).toMatch(/Not run.*access key/s);

  await reader.button("Enter key").click();
  await reader.page.getByLabel("Access key").fill(KEY);
  await reader.page.getByRole("button", { name: "Save key" }).click();
  await reader.page.keyboard.press("Escape");
  await reader.run();
  expect(await reader.text()).toContain("Sorted 800000 numbers");
  expect(await reader.root.getByRole("option", { name: "Thorough (off)" }).isDisabled()).toBe(true);
});

test("a join link replaces a key that is refused, and never one that works", async () => {
  const page = await newPage();
  for (const keys of [["stale", KEY], [KEY.slice(0, 3)]]) {
    for (const key of keys) {
      await page.goto("about:blank");
      await open(page, `${site}/#key=${key}`);
      await page.waitForURL(`${site}/`);
    }
    const reader = await Reader.ofPlayground(page, site, "C# program");
    await reader.run();
    expect(await reader.text()).toContain("Sorted 800000 numbers");
  }
});

test("a shared run says so, outlives the Stop of who began it, and can be traded for one's own", async () => {
  const [first, second] = [await runEndlessly(), await runEndlessly()];
  for (const reader of [first, second]) await expect.poll(reader.text).toContain("Shared run.");
  await first.button("Stop").click();
  await first.button("Run").click();
  await first.button("Run my own").click();

  await expect.poll(first.text).toMatch(/Next in the queue, about \d+ s/);
  expect(await first.text()).not.toContain("Shared run.");
  await second.button("Stop").click();
  await first.root.getByTestId("output").waitFor();
  await first.button("Stop").click();
});

test("a run keeps its place when the reader turns the page, and when the page is loaded anew", async () => {
  const ahead = await runEndlessly();
  const reader = await student();
  const { page } = reader;
  const asked = [];
  page.on(
    "request",
    (request) =>
      request.url().includes("/api/runs") && request.method() !== "GET" && asked.push(request.method()),
  );
  await reader.button("Run").click();
  await expect.poll(reader.text).toContain("Next in the queue");

  const elsewhere = page.getByRole("list", { name: "Your runs on other pages" });
  await page.getByRole("link", { name: "Manual", exact: true }).first().click();
  await expect.poll(() => elsewhere.innerText()).toContain("Next in the queue");
  await page.reload();
  await expect.poll(() => elsewhere.innerText()).toContain("Next in the queue");
  await ahead.button("Stop").click();
  await expect.poll(() => elsewhere.innerText()).toContain("Your run has ended");

  await elsewhere.getByRole("link", { name: "Show" }).click();
  await expect.poll(reader.text).toContain("Sorted 800000 numbers");
  expect([asked, await elsewhere.count()]).toEqual([["POST"], 0]);
});

test("a reader reruns chosen methods only", async () => {
  const reader = await student("C# benchmark");
  await reader.write(
    "public class Two {\n[Benchmark] public int Kept() => 1;\n[Benchmark] public int Left() => 2;\n}",
  );
  await reader.smoke();
  await reader.button("Compare").click();
  await reader.root.getByRole("checkbox", { name: "Kept" }).check();
  await reader.run(reader.button("Run these only"));

  expect(await reader.root.getByTestId("provenance").innerText()).toContain("1 chosen method");
  await reader.root.getByRole("tab", { name: "Table" }).click();
  const table = await reader.root.getByRole("table").innerText();
  expect([table.includes("Kept"), table.includes("Left")]).toEqual([true, false]);
});

test("a stream that a proxy refuses for a moment is opened again, and repeats nothing", async () => {
  const reader = await student();
  let attempts = 0;
  await reader.page.route("**/events", async (route) => {
    if (++attempts > 3) return route.continue();
    if (attempts > 1) return route.fulfill({ status: 502 });
    const whole = await (await fetch(server.url + new URL(route.request().url()).pathname)).text();
    return route.fulfill({
      contentType: "text/event-stream",
      body: whole.slice(0, whole.lastIndexOf("id: ")),
    });
  });
  await reader.run();
  expect(await reader.text()).toContain("Measured just now");
  expect([attempts, (await reader.root.getByTestId("output").innerText()).match(/Sorted/g).length]).toEqual([
    4, 8,
  ]);
});

test("the content policy stops a foreign script, and lets others frame the embed page alone", async () => {
  const page = await newPage();
  await page.goto(site);
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" })),
  );
  expect(await page.evaluate(() => ["ran" in window, document.documentElement.dataset.theme])).toEqual([
    false,
    "light",
  ]);

  const policyOf = async (path) => (await fetch(server.url + path)).headers.get("content-security-policy");
  expect(await policyOf("/playground")).toContain("frame-ancestors 'self'");
  expect(await policyOf("/embed?x")).not.toMatch(/frame-ancestors|unsafe-eval|upgrade-insecure/);
});
