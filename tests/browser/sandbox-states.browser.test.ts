import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Health } from "../../src/core/request";
import { initialRunState } from "../../src/core/reducer";
import { useBrowser } from "../support/browser";
import { Reader } from "./support/reader";
import { useStaticHost } from "./support/site";

// A real server cannot be held in these states at will, so here its answers are played back.
const host = useStaticHost();
const browser = useBrowser();
const ready: Health = { status: "ready", isolation: "jail" };

async function answerHealth(page: Page, json: Health): Promise<void> {
  await page.route("**/api/health", (route) =>
    route.fulfill({ json, status: json.status === "ready" ? 200 : 503 }),
  );
}

async function playgroundWith(health: Health): Promise<Reader> {
  const page = await browser.newPage();
  const jdk = { id: "jdk-25", label: "JDK 25", version: "25", languages: ["java"] };
  await answerHealth(page, health);
  await page.route("**/api/runtimes", (route) => route.fulfill({ json: [jdk, { id: "jdk-99" }] }));
  return Reader.ofPlayground(page, host.url);
}

test("a sandbox that is setting up says what it does, and then what it lacks", async () => {
  const reader = await playgroundWith({ ...ready, status: "setting-up", message: "Installing JDK 25" });
  expect(await reader.text()).toContain("still setting up. Installing JDK 25");
  await answerHealth(reader.page, ready);
  await expect.poll(reader.text).not.toContain("setting up");
  await reader.button("Scala benchmark").click();
  expect(await reader.text()).toMatch(/Absent from this sandbox: Scala on JDK 25.*benchbook setup scala/s);
});

test("the status follows a failed install, a stalled queue and a server that has gone", async () => {
  const reader = await playgroundWith({ ...ready, message: ".NET 10 could not be set up." });
  const { page } = reader;
  const status = page.getByTestId("sandbox");
  await status.getByText("Partly ready").click();
  expect(await page.getByRole("dialog").innerText()).toContain(".NET 10 could not be set up.");
  await page.keyboard.press("Escape");

  await answerHealth(page, { ...ready, stalled: "Process 7 is suspended." });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await status.getByText("Held up").waitFor();
  expect(await reader.text()).toContain("Process 7 is suspended.");

  await page.route("**/api/**", (route) => route.abort());
  await status.getByText("No sandbox").waitFor();
});

test("a key goes to its own sandbox alone, also after the address has changed", async () => {
  const other = "http://127.0.0.1:9999";
  const reader = await playgroundWith({ ...ready, needsKey: true });
  const { page } = reader;
  await page.route("**/api/runs", (route) => route.fulfill({ status: 401, json: { message: "No." } }));
  async function keySent() {
    const [request] = await Promise.all([page.waitForRequest("**/api/runs"), reader.run()]);
    return [new URL(request.url()).origin, request.headers().authorization];
  }
  await page.evaluate(() => (location.hash = "key=class-key"));
  await page.waitForURL(({ hash }) => !hash);
  expect(await keySent()).toEqual([host.url, "Bearer class-key"]);

  await page.getByTestId("sandbox").click();
  await page.getByLabel("Sandbox address").fill(other);
  await page.getByRole("button", { name: "Connect" }).click();
  await page.getByPlaceholder("Access key or join link").fill(`${host.url}/#key=class-key`);
  await page.getByRole("button", { name: "Save key" }).click();
  await page.getByText(`its key is not sent to ${other}`).waitFor();
  await page.keyboard.press("Escape");
  expect(await keySent()).toEqual([other, undefined]);
});

test("a sandbox without isolation is a visible warning", async () => {
  const reader = await playgroundWith({ ...ready, isolation: "none" });
  expect(await reader.root.getByRole("alert").innerText()).toContain("No isolation");
  expect(await reader.page.getByTestId("sandbox").innerText()).toBe("No isolation");
});

test("a server that cannot run code gives its own advice", async () => {
  const reader = await playgroundWith({ ...ready, isolation: "unavailable", message: "Use WSL2." });
  expect(await reader.text()).toContain("Use WSL2.");
});

test("an example says what the sandbox lacks before any guess or run", async () => {
  const page = await browser.newPage();
  const machine = { cores: 1, arch: "arm64", instructions: [] };
  const dotnet = { id: "dotnet-10", label: ".NET 10", version: "10", languages: ["csharp"], machine };
  await answerHealth(page, ready);
  await page.route("**/api/runtimes", (route) => route.fulfill({ json: [dotnet] }));
  const reader = await Reader.ofExample(page, host.url, "cpu/explicit-simd", { keepCovered: true });
  expect(await reader.text()).toContain(
    "needs an x64 processor and the AVX2 instructions, which the machine",
  );
});

test("a full queue says when to try again", async () => {
  const reader = await playgroundWith(ready);
  await reader.page.route("**/api/runs", (route) =>
    route.fulfill({ status: 429, headers: { "retry-after": "5" }, json: { message: "The queue is full." } }),
  );
  await reader.run();
  expect(await reader.root.getByRole("alert").innerText()).toMatch(/The queue is full.*5 s/);
});

const fault = {
  ...initialRunState.result,
  status: "failed",
  fault: "server",
  message: "No room for a jail.",
};

test("a sandbox that sends its own fault, nonsense or nothing does not blame the reader", async () => {
  const reader = await playgroundWith(ready);
  await reader.page.route("**/api/runs", (route) => route.fulfill({ status: 202, json: { id: "one" } }));
  for (const [event, sentence] of [
    [{ type: "done", result: fault }, "No room for a jail."],
    [{ type: "sample" }, "cannot read"],
    [undefined, "connection to the sandbox was lost"],
  ]) {
    await reader.page.route("**/events", (route) =>
      route.fulfill({
        status: event ? 200 : 404,
        contentType: "text/event-stream",
        body: `data: {"type":"from-a-later-release"}\n\ndata: ${JSON.stringify(event)}\n\n`,
      }),
    );
    await reader.run();
    const ending = await reader.root.getByTestId("ending").innerText();
    expect(ending).toContain("not your code");
    expect(ending).toContain(sentence);
  }
});

test("a question about text that has since changed is withdrawn", async () => {
  const reader = await playgroundWith(ready);
  await reader.page.route("**/api/diagnostics", async (route) => {
    const { source } = route.request().postDataJSON();
    if (source === "slow") return;
    const diagnostics = [{ line: 1, column: 1, severity: "error", message: `about ${source}` }];
    await route.fulfill({ json: { diagnostics } });
  });
  const isSlow = (request: { postData(): string | null }) => request.postData()?.includes('"slow"') ?? false;
  await Promise.all([reader.page.waitForRequest(isSlow), reader.write("slow")]);
  await Promise.all([reader.page.waitForEvent("requestfailed", isSlow), reader.write("quick")]);
  await expect.poll(() => reader.problems.allInnerTexts()).toEqual([expect.stringContaining("about quick")]);
});
