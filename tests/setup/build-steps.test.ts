import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { packagesAreInstalled } from "../../scripts/steps/packages.mjs";
import { whenChanged } from "../../scripts/steps/when-changed.mjs";
import { scratchFolder, writeFiles } from "./support";

describe("packages", () => {
  const wanted = {
    "": { version: "0.1.0" },
    "node_modules/a": { version: "1.0.0" },
    "node_modules/for-tests": { version: "1.0.0", dev: true },
    "node_modules/for-macos": { version: "1.0.0", optional: true },
  };
  const checkoutWith = (installed) =>
    scratchFolder({
      "package-lock.json": JSON.stringify({ packages: wanted }),
      ...(installed && { "node_modules/.package-lock.json": JSON.stringify({ packages: installed }) }),
    });

  test("are installed when missing or out of date", () => {
    for (const installed of [undefined, {}, { "node_modules/a": { version: "0.9.0" } }]) {
      expect(packagesAreInstalled(checkoutWith(installed))).toBe(false);
    }
  });

  test("for development are needed too, since they build the book", () => {
    const checkout = checkoutWith({ "node_modules/a": { version: "1.0.0" } });
    expect(packagesAreInstalled(checkout)).toBe(false);
    const { "node_modules/for-macos": _, ...forLinux } = wanted;
    expect(packagesAreInstalled(checkoutWith(forLinux))).toBe(true);
  });
});

test("a build is repeated only when its inputs change, its output goes, or it did not finish", async () => {
  const checkout = scratchFolder({ "docs/page.md": "one" });
  const output = join(checkout, "build");
  async function builds(settings = []) {
    const build = vi.fn(() => writeFiles(output, { "index.html": "" }));
    await whenChanged(output, { paths: [join(checkout, "docs")], settings }, build);
    return build.mock.calls.length > 0;
  }

  expect([await builds(), await builds()]).toEqual([true, false]);
  writeFiles(checkout, { "docs/page.md": "two" });
  expect([await builds(), await builds()]).toEqual([true, false]);
  expect([await builds(["URL=x"]), await builds()]).toEqual([true, true]);
  rmSync(output, { recursive: true });
  expect(await builds()).toBe(true);

  await expect(
    whenChanged(output, { paths: [] }, () => Promise.reject(new Error("stopped"))),
  ).rejects.toThrow();
  expect(await builds()).toBe(true);
});
