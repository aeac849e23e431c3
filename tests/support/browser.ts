import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/steps/chromium.mjs";

/** Keeps Chromium from calling home. Playwright adds --no-sandbox itself, which root needs. */
const args = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium found. `npm test` installs one, or set BENCHBOOK_CHROMIUM.");
  return chromium.launch({ executablePath, args });
}

/** One browser for a test file. Each page has storage of its own, and closes when its test ends. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  return {
    async newPage(options: BrowserContextOptions = {}): Promise<Page> {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
      context.setDefaultTimeout(60_000);
      onTestFinished(() => context.close());
      return context.newPage();
    },
  };
}
