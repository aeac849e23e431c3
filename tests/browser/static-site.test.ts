import { describe, expect, test } from "vitest";
import { findExamples } from "../../src/plugin/load-examples";
import { useBrowser } from "../support/browser";
import { open, Reader } from "./support/reader";
import { chapterWith, useServer, useStaticHost } from "./support/site";

const host = useStaticHost();
const browser = useBrowser();
const examples = (await findExamples(["examples"])).map(({ example }) => example);

describe("with no server", () => {
  test.each(examples)("$id has its source and recorded chart in the HTML", async ({ id, source }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(host.url + chapterWith(id));
    const example = page.locator(`[data-example="${id}"]`).first();
    expect(await example.getByTestId("editor").textContent()).toContain(source.split("\n", 1)[0]);
    expect(await example.locator("[data-testid=chart] svg.marks:visible").count()).toBeGreaterThan(0);
    expect(await example.getByTestId("provenance").innerText()).toMatch(/Recorded on .+, \d+ \w+ \d{4}/);
  });

  test.each(examples)("$id shows its recorded comparisons", async ({ id, comparisons = [] }) => {
    const reader = await Reader.ofExample(await browser.newPage(), host.url, id);
    expect(await reader.text()).toMatch(/No sandbox is connected.*npm start/s);
    for (const { title } of comparisons) {
      const before = await reader.chartText();
      await reader.button(title).click();
      await reader.root.locator("[data-origin=recorded] svg.marks:visible").first().waitFor();
      await expect.poll(reader.chartText).not.toBe(before);
    }
  });

  test("Run says that nothing answers, and the recording stays", async () => {
    const reader = await Reader.ofExample(await browser.newPage(), host.url, "pitfalls/dead-code");
    await reader.run();
    expect(await reader.root.getByRole("alert").innerText()).toContain(`No sandbox answers at ${host.url}`);
    expect(await reader.root.getByTestId("result").getAttribute("data-origin")).toBe("recorded");
  });

  test("the chart is beside the code on a wide screen, and under it on a narrow one", async () => {
    const reader = await Reader.ofExample(await browser.newPage(), host.url, "pitfalls/dead-code");
    const boxes = async () => ({
      code: (await reader.editor.boundingBox())!,
      chart: (await reader.root.getByTestId("chart").boundingBox())!,
    });
    const wide = await boxes();
    expect(wide.chart.x).toBeGreaterThan(wide.code.x + wide.code.width);
    await reader.page.setViewportSize({ width: 390, height: 844 });
    const narrow = await boxes();
    expect(narrow.chart.y).toBeGreaterThan(narrow.code.y + narrow.code.height);
  });

  test("the home page leads into the book", async () => {
    const page = await browser.newPage();
    await open(page, host.url);
    await page.getByRole("link", { name: "Start reading" }).click();
    await page.getByRole("navigation", { name: "Docs sidebar" }).waitFor();
    expect(page.url()).not.toContain("/manual");
  });
});

describe("with a sandbox elsewhere", () => {
  const server = useServer(() => ["--allow-origin", host.url]);

  test("its address is checked, used and remembered", async () => {
    const reader = await Reader.ofPlayground(await browser.newPage(), host.url, "C# program");
    const dialog = reader.page.getByRole("dialog");
    const connect = async (address: string) => {
      await dialog.getByLabel("Sandbox address").fill(address);
      await dialog.getByRole("button", { name: "Connect" }).click();
    };

    await reader.button("Set address").click();
    await connect("javascript:alert(1)");
    expect(await dialog.getByRole("alert").innerText()).toContain("starts with http://");
    await connect(`${server.url}/`);
    await expect.poll(() => dialog.innerText()).toMatch(/Connected.*\.NET 10/);

    await reader.page.reload();
    await reader.page.getByRole("button", { name: "Sandbox ready" }).waitFor();
    await reader.run();
    expect(await reader.text()).toContain("Sorted 800000 numbers");
  });
});
