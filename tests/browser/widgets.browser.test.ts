import { expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { open } from "./support/reader";
import { useStaticHost } from "./support/site";

const host = useStaticHost();
const browser = useBrowser();
const address = () => `${host.url}/statistics/shapes/`;
const GALLERY = '[data-widget="shapes/gallery"]';

test("a widget is drawn without JavaScript, and fits a phone", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 390, height: 800 } });
  await page.goto(address());
  const widget = page.locator(GALLERY);
  expect(await widget.locator("svg.marks:visible").count()).toBe(4);
  expect(await widget.innerText()).toMatch(/Simulation.*the same 100 runs/s);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("it loads its code on first use, and takes the reader's numbers", async () => {
  const page = await browser.newPage();
  const lastRun = {
    title: "Sums",
    cases: [{ label: "Sum", unit: "ns/op", samples: [1e3, 2e3, 3e3, 4e3, 5e3] }],
  };
  await page.addInitScript(
    (value) => localStorage.setItem("benchbook:last-run", JSON.stringify({ version: 1, value })),
    lastRun,
  );
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.text());
  });
  // A sentence that the opening state lacks, and Vega's own words.
  const loaded = async () => {
    const code = (await Promise.all(scripts)).join();
    return ["as sure of itself", "Unrecognized signal name"].map((text) => code.includes(text));
  };
  await open(page, address());
  expect(await loaded()).toEqual([false, false]);

  const widget = page.locator(GALLERY);
  const text = () => widget.innerText();
  const timelineDots = widget.locator("figure").first().locator(".vega-embed .mark-symbol path");
  await widget.getByRole("slider", { name: "Runs" }).press("ArrowLeft");
  await expect.poll(() => timelineDots.count()).toBe(30);
  expect(await loaded()).toEqual([true, true]);
  const before = await text();
  await widget.getByRole("button", { name: "Draw again" }).click();
  await expect.poll(text).not.toBe(before);

  await widget.getByRole("radio", { name: "My last run" }).check();
  await expect.poll(text).toMatch(/Your numbers.*Mean\s+3 µs\/op/s);
  await page.evaluate(() => {
    const key = "benchbook:last-run";
    localStorage.setItem(key, localStorage.getItem(key)!.replace("5000", "10000"));
    dispatchEvent(new StorageEvent("storage", { key }));
  });
  await expect.poll(text).toMatch(/Mean\s+4 µs\/op/);
  await widget.getByRole("radio", { name: "Pasted" }).check();
  await widget.getByRole("textbox").fill("1,5 2,5 3,5 4,5 5,5 6,5");
  await expect.poll(text).toMatch(/Simulation.*The comma in “1,5”/s);
  await widget.getByRole("textbox").fill("1.5 2.5 3.5 4.5 5.5 6.5");
  await expect.poll(text).toMatch(/Your numbers.*Mean\s+4\s/s);
  await expect.poll(() => timelineDots.count()).toBe(6);
});
