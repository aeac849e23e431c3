import { chromium, type Browser } from "playwright-core";
import { findChromium } from "../../scripts/steps/chromium.mjs";

/** Keeps Chromium from calling home. Playwright adds --no-sandbox itself, which root needs. */
const args = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // The headless shell would round each letter's width to whole pixels, which no phone does.
  "--font-render-hinting=none",
];

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium found. `npm test` installs one, or set BENCHBOOK_CHROMIUM.");
  return chromium.launch({ executablePath, args });
}
