import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findExamples } from "../../src/examples/load-examples";
import { launchBrowser } from "../support/chromium";
import { isInBook, pathsInSitemap, SCRIPT_BUDGET_BYTES, watchTraffic } from "../support/page-load";
import { seriousViolations } from "../browser/support/accessibility";
import { open, Reader } from "../browser/support/reader";
import { build, useStaticHost } from "../browser/support/site";

const host = useStaticHost();
const examples = new Map((await findExamples(["examples"])).map(({ example }) => [example.id, example]));
const paths = pathsInSitemap(readFileSync(`${build}/sitemap.xml`, "utf8"));

/** Pages take these in turn, since they share their styles. */
const screens = [
  { viewport: { width: 1440, height: 900 }, colorScheme: "light" },
  { viewport: { width: 390, height: 844 }, colorScheme: "dark" },
  { viewport: { width: 1440, height: 900 }, colorScheme: "dark" },
  { viewport: { width: 390, height: 844 }, colorScheme: "light" },
] as const;

// One tab for all the pages, so that their scripts are compiled once.
let browser, tab;
beforeAll(async () => {
  browser = await launchBrowser();
  tab = await browser.newPage();
});
afterEach(() => tab.removeAllListeners());
afterAll(() => browser?.close());

async function readersOn(page) {
  const sections = await page.locator("[data-example]").all();
  return Promise.all(
    sections.map(async (root) => ({
      reader: new Reader(page, root),
      example: examples.get(await root.getAttribute("data-example")),
    })),
  );
}

test("each chapter has a short address", () => {
  expect(paths).toEqual(expect.arrayContaining(Array.from({ length: 13 }, (_, at) => `/book/${at + 1}`)));
});

test.each(paths)("%s is light, accessible and free of errors, and shows its comparisons", async (path) => {
  const { viewport, colorScheme } = screens[paths.indexOf(path) % screens.length];
  await Promise.all([tab.setViewportSize(viewport), tab.emulateMedia({ colorScheme })]);
  const traffic = watchTraffic(tab, host.url);
  await open(tab, host.url + path);
  if (isInBook(path)) expect.soft(await traffic.scriptBytes()).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);

  await tab
    .getByText("Skip, and show the result")
    .evaluateAll((buttons) => buttons.forEach((skip) => skip.click()));
  expect.soft(await seriousViolations(tab)).toEqual([]);
  expect.soft(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

  for (const { reader, example } of await readersOn(tab)) {
    expect(await reader.text()).toMatch(/No sandbox is connected.*npm start/s);
    for (const { title } of example.comparisons ?? []) {
      const shown = () => reader.root.locator("[data-testid=chart], [data-testid=output]").allTextContents();
      const before = await shown();
      await reader.button(title).dispatchEvent("click");
      await expect.poll(shown).not.toEqual(before);
    }
  }
  expect(traffic.foreign).toEqual([]);
});

test("with no script, every example has its source and its recording, uncovered", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  const seen = new Set();
  for (const path of paths) {
    if (!readFileSync(`${build}${path}/index.html`, "utf8").includes("data-example")) continue;
    await page.goto(host.url + path);
    const shown = await page.locator("[data-example]").evaluateAll((roots) =>
      roots.map((root) => ({
        id: root.dataset.example,
        source: root.querySelector("[data-testid=editor]").textContent,
        text: root.innerText,
        hasResult: [...root.querySelectorAll("[data-testid=chart] svg.marks, [data-testid=output]")].some(
          (result) => result.checkVisibility({ visibilityProperty: true }),
        ),
      })),
    );
    for (const { id, source, text, hasResult } of shown) {
      expect(source, id).toContain(examples.get(id).source.split("\n", 1)[0]);
      expect(hasResult, id).toBe(true);
      expect(text, id).toMatch(/Recorded on .+, \d+ \w+ \d{4}/);
      seen.add(id);
    }
  }
  expect(seen.size).toBe(examples.size);
});
