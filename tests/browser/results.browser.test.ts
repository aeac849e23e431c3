import { expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { sleeping, timesIn } from "./sleeping";
import { Reader } from "./support/reader";
import { useServer, useStaticHost } from "./support/site";

const server = useServer();
const staticHost = useStaticHost();
const browser = useBrowser();

test("a run fills one live view, which is never rebuilt or moved, and is announced", async () => {
  const reader = await Reader.ofPlayground(await browser.newPage(), server.url, "C# benchmark");
  await reader.write(sleeping({ Slow: 40, Fast: 4 }));
  await reader.button("Run").click();
  const svg = await reader.root
    .getByRole("img", { name: /^Chart/ })
    .locator("svg")
    .elementHandle();
  const top = async () => (await svg!.boundingBox())!.y;
  const whileRunning = await top();

  await reader.button("Run").waitFor();
  await expect.poll(() => svg!.textContent()).toMatch(/±.*ms\/op/);
  expect(await svg!.evaluate((element) => element.isConnected)).toBe(true);
  expect(await top()).toBe(whileRunning);
  expect(await reader.root.getByTestId("announcement").textContent()).toMatch(
    /^The run has ended\. Slow: \d/,
  );
  expect(await reader.chartText()).toContain("99.9% confidence interval");
  const verdict = reader.root.locator("[aria-live=polite]", { hasText: "times" });
  const ratio = timesIn(await verdict.innerText(), "Fast", "faster than Slow");
  expect(ratio).toBeGreaterThan(4);
  expect(ratio).toBeLessThan(12);
  expect(await reader.root.getByTestId("provenance").innerText()).toMatch(/^Measured just now.*\.NET 10/s);
});

test("a run of 10,000 points is all counted, and thinned for drawing", async () => {
  const reader = await Reader.ofPlayground(await browser.newPage(), server.url, "C# program");
  await reader.write('for (var i = 0; i < 10_000; i++) Chart.Add("Wave", 2 + Math.Sin(i), "ns");');
  await reader.run();
  const chart = reader.root.getByTestId("chart");
  expect(await chart.getAttribute("data-points")).toBe("10000");
  await expect.poll(reader.chartText).toContain("2.00 ± 0.02 ns");
  expect(await chart.locator(".mark-symbol path").count()).toBeLessThan(1300);
});

test("a recorded chart gains tooltips when pointed at, and keeps its size", async () => {
  const reader = await Reader.ofExample(await browser.newPage(), staticHost.url, "pitfalls/dead-code");
  const plot = reader.root.getByRole("img", { name: /^Chart/ }).first();
  const size = () => plot.evaluate(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
  const before = await size();
  expect(await reader.root.getByTestId("verdict").innerText()).toContain("times faster than");
  await plot.hover();
  // Pointed at afresh each time, since the page may still be scrolling.
  const tooltip = async () => {
    await plot.locator(".vega-embed .mark-symbol path").last().hover({ force: true });
    return (await reader.page.locator("#vg-tooltip-element").allInnerTexts()).join();
  };
  await expect.poll(tooltip).toMatch(/\d/);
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
