import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { ensureChromium, findChromium } from "../../scripts/steps/chromium.mjs";
import { scratchFolder, setVariable } from "./support";

test("a stub on PATH is passed over for a browser that starts", () => {
  const bin = scratchFolder({ "chromium-browser": "#!/bin/sh\nexit 1\n", "google-chrome": "#!/bin/sh\n" });
  setVariable("PATH", bin);
  setVariable("BENCHBOOK_CHROMIUM", undefined);
  expect(findChromium()).toBe(join(bin, "google-chrome"));
  setVariable("BENCHBOOK_CHROMIUM", "/opt/browser");
  expect(findChromium()).toBe("/opt/browser");
});

test("root gets a missing browser from the system's package manager", () => {
  const bin = scratchFolder({
    "apt-get": '#!/bin/sh\necho "$@" >> "$PATH/calls"\n',
    chromium: '#!/bin/sh\n[ -e "$PATH/calls" ]\n',
  });
  setVariable("PATH", bin);
  setVariable("BENCHBOOK_CHROMIUM", undefined);

  vi.spyOn(chromium, "executablePath").mockReturnValue(join(bin, "not-downloaded"));
  vi.spyOn(process, "getuid").mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());

  ensureChromium();
  expect(readFileSync(join(bin, "calls"), "utf8")).toMatch(/^update\ninstall --yes .*chromium/);
  expect(findChromium()).toBe(join(bin, "chromium"));
});
