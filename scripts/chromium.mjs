import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The browser for tests: the one that BENCHBOOK_CHROMIUM names, one on PATH, or Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.BENCHBOOK_CHROMIUM) return process.env.BENCHBOOK_CHROMIUM;
  const onPath = names.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((path) => path && existsSync(path)) ?? undefined;
}
