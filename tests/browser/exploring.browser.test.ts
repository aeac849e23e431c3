import { describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { sleeping, timesIn } from "./sleeping";
import { Reader } from "./support/reader";
import { useServer } from "./support/site";
import { csharp, java } from "./support/sources";

const server = useServer();
const browser = useBrowser();
const playground = async (template?: string) =>
  Reader.ofPlayground(await browser.newPage(), server.url, template);

async function tableOf(reader: Reader): Promise<string> {
  await reader.root.getByRole("tab", { name: "Table" }).click();
  return reader.root.getByTestId("result").getByRole("table").innerText();
}

describe("compare", () => {
  test("one click puts Mono, .NET 8 and .NET 10 in one chart", async () => {
    const reader = await playground("C# benchmark");
    await reader.write(csharp("Log"));
    await reader.button("Compare").click();
    await reader.smoke(reader.button(/^Runtimes/));
    await expect.poll(reader.chartText).toMatch(/\.NET 10.*\.NET 8.*Mono 6/s);
    expect(await reader.root.getByTestId("ending").count()).toBe(0);
  });

  test("a comparison that the book cites runs on the reader's own source", async () => {
    const reader = await Reader.ofExample(await browser.newPage(), server.url, "cpu/sorted-branches");
    await reader.write(csharp("Mine"));
    await reader.smoke(reader.button(/^Run: .*Mono/));
    expect(await tableOf(reader)).toMatch(/Mine.*Mono 6/s);
  });

  test("a knob reaches the runtime, and its values can be compared", async () => {
    const reader = await playground("C# benchmark");
    await reader.write(
      csharp(
        "Log",
        'Console.Write(x++ == 42 ? "PGO " + Environment.GetEnvironmentVariable("DOTNET_TieredPGO") : ""); return x;',
      ),
    );
    await reader.button("Knobs").click();
    await reader.choose("Dynamic PGO", "off");
    await reader.button("Compare").click();
    await reader.smoke(reader.button(/^Tiered compilation/));
    expect(await tableOf(reader)).toMatch(/tiering=on.*tiering=off/s);
    expect(await reader.root.getByTestId("output").innerText()).toContain("PGO 0");
  });

  test("a runtime that is absent says so, with its recording and its command", async () => {
    const page = await browser.newPage();
    await page.route("**/api/runtimes", async (route) => {
      const ready: { id: string }[] = await (await route.fetch()).json();
      await route.fulfill({ json: ready.filter(({ id }) => id !== "mono-6") });
    });
    const reader = await Reader.ofExample(page, server.url, "cpu/sorted-branches");
    await reader.choose("Runtime", "mono-6");
    await expect.poll(reader.chartText).toContain("Mono 6");
    expect(await reader.root.getByTestId("result").getAttribute("data-origin")).toBe("recorded");
    expect(await reader.text()).toMatch(/Absent from this sandbox: Mono 6.*benchbook setup mono-6/s);
    expect(await reader.root.getByLabel("Runtime", { exact: true }).locator(":checked").innerText()).toBe(
      "Mono 6 (absent)",
    );
    await reader.button("Compare").click();
    expect(await reader.button(/^Runtimes/).innerText()).not.toContain("Mono");
  });
});

test("“before” is the newest earlier version, or an earlier pin, which outlasts the page", async () => {
  const [slow, fast, middling] = [60, 4, 20].map((milliseconds) => sleeping({ Work: milliseconds }));
  const reader = await playground("C# benchmark");
  const verdict = () => reader.root.getByTestId("verdict").innerText();
  const ghosts = async () => (await reader.history.allInnerTexts()).map((text) => text.includes("ghost"));
  const [newest, oldest] = [reader.history.first(), reader.history.last()];
  async function expectTimes(subject: string, rest: string, least: number, most: number) {
    await expect.poll(verdict).toContain(rest);
    expect(timesIn(await verdict(), subject, rest)).toSatisfy(
      (times: number) => times > least && times < most,
    );
  }

  await reader.write(slow);
  await reader.run();
  await reader.write(fast);
  expect(await reader.text()).toContain("You have since changed the source.");
  await reader.run(reader.button("Measure old and new together"));
  await expectTimes("new", "faster than old", 6, 18);

  await reader.write(middling);
  await reader.run();
  await expectTimes("Work", "slower than before", 2, 6);
  expect(await ghosts()).toEqual([false, true, false]);
  await expect.poll(reader.chartText).toContain("previous run");

  await oldest.getByRole("button", { name: "Pin" }).click();
  await expectTimes("Work", "faster than before", 2, 4);
  await newest.getByRole("button", { name: "Pin" }).click();
  await oldest.getByRole("button").first().click();
  expect([await verdict(), await ghosts()]).toEqual(["", [false, false, false]]);

  await reader.page.reload();
  await expect.poll(() => reader.history.count()).toBe(2);
  await reader.button("Restore source").click();
  expect(await reader.source()).toBe(slow);
  await reader.button("Undo").click();
  expect(await reader.source()).toBe(middling);
});

describe("an editor that helps", () => {
  test.each([
    ["Java benchmark", java("work", "return missing;")],
    ["C# benchmark", csharp("Work", "return x + missing;")],
  ])("%s: an error appears while typing, and goes when it is mended", async (template, source) => {
    const reader = await playground(template);
    await reader.write(source);
    await expect
      .poll(() => reader.problems.allInnerTexts())
      .toEqual([expect.stringMatching(/line 5.*missing/s)]);
    await reader.write(source.replace("missing", "x"));
    await expect.poll(() => reader.problems.count()).toBe(0);
  });

  test.each([
    ["Java benchmark", "class Tiny {\n", "@Warm", "@Warmup"],
    ["C# benchmark", "var text = string.Empty;\n", "text.ToUpperI", "text.ToUpperInvariant"],
  ])("%s: completion finishes a name", async (template, start, typed, completed) => {
    const reader = await playground(template);
    await reader.write(start);
    await reader.page.keyboard.type(typed);
    await reader.page
      .locator(".suggest-widget .monaco-list-row.focused", { hasText: completed.split(/[@.]/)[1] })
      .waitFor();
    await reader.page.keyboard.press("Tab");
    await expect.poll(() => reader.source()).toContain(completed);
  });
});
