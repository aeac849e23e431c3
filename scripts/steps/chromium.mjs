import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";
import { announce, commandOf, fail, run } from "./run.mjs";

/** Chromium without its window. A whole one takes a second longer to open each test's page. */
const SHELL = "chromium-headless-shell";
const names = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** For each package manager, the calls that install Chromium. */
const systemInstalls = {
  "apt-get": [["update"], ["install", "--yes", "--no-install-recommends", SHELL, "fonts-liberation"]],
  dnf: [["install", "--assumeyes", "chromium"]],
  pacman: [["--sync", "--noconfirm", "chromium"]],
};

/**
 * The browser for tests: the one that BENCHBOOK_CHROMIUM names, one on PATH, or Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.BENCHBOOK_CHROMIUM) return process.env.BENCHBOOK_CHROMIUM;
  const onPath = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return [...onPath, chromium.executablePath()].find(starts);
}

export function ensureChromium() {
  if (findChromium()) return;
  announce("Installing Chromium");
  const isRoot = process.getuid?.() === 0;
  if (isRoot) installFromSystem();
  if (!findChromium()) {
    const args = ["install", "--no-shell", ...(isRoot ? ["--with-deps"] : []), "chromium"];
    run(...commandOf("playwright-core", "playwright-core", args));
  }
  if (!findChromium()) {
    fail(
      "No Chromium starts here. Install one with your package manager, or name one in BENCHBOOK_CHROMIUM.",
    );
  }
}

function installFromSystem() {
  process.env.DEBIAN_FRONTEND = "noninteractive";
  for (const [manager, calls] of Object.entries(systemInstalls)) {
    if (which.sync(manager, { nothrow: true })) for (const args of calls) run(manager, args);
  }
}

/**
 * Being there is not enough: Ubuntu's `chromium-browser` may be a stub that only asks for a snap.
 * @param {string} program
 */
function starts(program) {
  // On Windows, --version opens a window.
  return process.platform === "win32" ? existsSync(program) : spawnSync(program, ["--version"]).status === 0;
}
