import { expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { Reader } from "./support/reader";
import { useServer, useStaticHost } from "./support/site";

const server = useServer();
const staticHost = useStaticHost();
const browser = useBrowser();

test("a run fills one live view, which is never rebuilt", async () => {
  const reader = await Reader.ofPlayground(await browser.newPage(), server.url, "C# benchmark");

  await reader.button("Run").click();
  const svg = await reader.root
    .getByRole("img", { name: /^Chart/ })
    .locator("svg")
    .elementHandle();

  await reader.button("Run").waitFor();
  await expect.poll(() => svg!.textContent()).toMatch(/±.*ns\/op/);
  expect(await svg!.evaluate((element) => element.isConnected)).toBe(true);
  expect(await reader.chartText()).toContain("99.9% confidence interval");
  await reader.root
    .locator("[aria-live=polite]")
    .getByText(/faster than|cannot tell them apart/)
    .first()
    .waitFor();
  expect(await reader.root.getByTestId("provenance").innerText()).toMatch(/^Measured just now.*\.NET 10/s);
});

test("a recorded chart gains tooltips when pointed at, and keeps its size", async () => {
  const reader = await Reader.ofExample(await browser.newPage(), staticHost.url, "pitfalls/dead-code");
  const plot = reader.root.getByRole("img", { name: /^Chart/ }).first();
  const size = () => plot.evaluate(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
  const before = await size();
  expect(await reader.root.getByTestId("verdict").innerText()).toContain("times faster than");
  await plot.hover();
  await plot.locator(".vega-embed .mark-symbol path").last().hover({ force: true });
  await expect.poll(() => reader.page.locator("#vg-tooltip-element").innerText()).toMatch(/\d/);
  expect(await size()).toEqual(before);
});

test("the tabs work by keyboard", async () => {
  const reader = await Reader.ofExample(await browser.newPage(), staticHost.url, "pitfalls/dead-code");
  const selected = reader.root.getByRole("tab", { selected: true });
  await selected.press("Home");
  await reader.page.keyboard.press("ArrowRight");
  expect(await reader.page.locator(":focus").innerText()).toBe("Timeline");
  await expect.poll(reader.chartText).toContain("warm-up");
  for (let step = 0; step < 3; step++) await reader.page.keyboard.press("ArrowRight");
  expect(await selected.innerText()).toBe("Table");
  expect(await reader.root.getByRole("table").first().innerText()).toContain("Mean");
});
