import { buildCli, buildSite, cli } from "./build.mjs";
import { ensurePackages } from "./packages.mjs";
import { announce, fail, runInBackground } from "./run.mjs";

/** All that tests and benchmarks need: every package, both builds and every runtime. */
export async function prepareEverything() {
  ensurePackages();
  await buildCli();
  announce("Setting up every runtime");
  // That mostly waits for downloads, so the other steps go on meanwhile.
  const setUp = runInBackground(process.execPath, [cli, "setup", "--all"]);
  await buildSite();
  // This module imports packages, which may not have been there a moment ago.
  const { ensureChromium } = await import("./chromium.mjs");
  ensureChromium();
  if (!(await setUp)) fail("Set-up failed. `benchbook doctor` says what to do.");
}
