import { expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { Reader } from "./support/reader";
import { useStaticHost } from "./support/site";

const host = useStaticHost();
const browser = useBrowser();
const playground = async (options = {}) => Reader.ofPlayground(await browser.newPage(options), host.url);

test("Monaco loads at the first click, with the caret where it was, and no key is lost meanwhile", async () => {
  const reader = await playground();
  const { page } = reader;
  expect(await page.evaluate(() => "MonacoEnvironment" in self)).toBe(false);

  const word = await reader.editor.getByText("@Benchmark", { exact: true }).first().boundingBox();
  await page.mouse.click(word!.x + word!.width, word!.y + word!.height / 2);
  await page.keyboard.type(" // one two three", { delay: 30 });
  await reader.editor.locator(".monaco-editor.focused").waitFor();
  await page.keyboard.type(" four");
  await expect.poll(() => reader.source()).toContain("@Benchmark // one two three four\n");
});

test("the editor traps neither Tab nor the wheel", async () => {
  const reader = await playground({ viewport: { width: 1440, height: 500 } });
  const { page } = reader;
  const hasFocus = (name: string) =>
    reader.button(name).evaluate((button) => button === document.activeElement);
  await reader.write("a\n".repeat(30));
  await page.keyboard.press("Tab");
  await expect.poll(() => reader.source()).toMatch(/\n +$/);
  expect(await reader.text()).toContain("Esc then Tab leaves");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  expect(await hasFocus("Run")).toBe(true);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  expect(await hasFocus("Reset")).toBe(true);

  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(300, 350);
  await page.mouse.wheel(0, 150);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("an edit is marked, outlasts the page, and survives Reset", async () => {
  const reader = await playground();
  const original = await reader.source();
  await reader.write("class Mine {}");
  await reader.page.reload();
  await expect.poll(() => reader.source()).toBe("class Mine {}");
  expect(await reader.text()).toContain("Edited");

  await reader.button("Reset").click();
  expect(await reader.source()).toBe(original);
  expect(await reader.text()).not.toContain("Edited");
  await reader.page.reload();
  await reader.button("Undo").click();
  expect(await reader.source()).toBe("class Mine {}");
});

test("drafts and settings stored at version 1 are read, and damaged ones are ignored", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const draft = { version: 1, value: { source: "class Kept {}", setAside: [], typed: true } };
    localStorage.setItem("benchbook:draft:playground/java-benchmark", JSON.stringify(draft));
    localStorage.setItem("benchbook:pins:playground/java-benchmark", '{"version":1,"value":[{"cases":7}]}');
    localStorage.setItem("benchbook:sandbox", "{not json");
  });
  const reader = await Reader.ofPlayground(page, host.url);
  expect(await reader.source()).toBe("class Kept {}");
  expect(await reader.history.count()).toBe(0);
});

test("a touch screen keeps a plain text area, and the page fits its width", async () => {
  const reader = await playground({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await reader.editor.tap({ position: { x: 45, y: 20 } });
  await reader.page.keyboard.type("typed");
  await reader.page.waitForLoadState("networkidle");
  expect(await reader.editor.locator("textarea").inputValue()).toMatch(/^typed\/\//);
  expect(await reader.page.evaluate(() => "MonacoEnvironment" in self)).toBe(false);
  expect(await reader.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
