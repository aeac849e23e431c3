import { expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { Reader } from "./support/reader";
import { useServer, useStaticHost } from "./support/site";
import { csharp } from "./support/sources";

const server = useServer();
const staticHost = useStaticHost();
const browser = useBrowser();

const tab = (reader: Reader, name: string) => reader.root.getByRole("tab", { name, exact: true });

async function listing(reader: Reader, method: string, view: string): Promise<string> {
  await reader.choose("Method", method);
  await tab(reader, view).click();
  return reader.root.getByRole("group", { name: "Listing" }).innerText();
}

const twoMethods = `@State(Scope.Thread)
public class Tiny {
    int x = 42;
    int small() { return x * 7919; }
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    int apart() { return x + 1; }
    @Benchmark public int near() { return small(); }
    @Benchmark public int far() { return apart(); }
}`;

test("Java methods show bytecode, inlining and machine code, alone and side by side, of the result on show", async () => {
  const reader = await Reader.ofPlayground(await browser.newPage(), server.url);
  await reader.write(twoMethods);
  await reader.smoke();
  await tab(reader, "Under the hood").click();

  expect(await listing(reader, "near", "Bytecode")).toMatch(/invokevirtual.*small/);
  expect(await listing(reader, "near", "Machine code")).toMatch(/mul/);
  expect(await listing(reader, "far", "Inlining")).toMatch(/apart.*NOT inlined/);
  expect(await reader.root.locator("[data-role=refused]").count()).toBeGreaterThan(0);

  await reader.button("Side by side").click();
  const dialog = reader.page.getByRole("dialog", { name: "Listings side by side" });
  await dialog.getByRole("tab", { name: "Bytecode" }).click();
  await dialog.locator(".line-insert").first().waitFor();
  await expect.poll(() => dialog.locator(".editor.original").innerText()).toContain("apart");
  await expect.poll(() => dialog.locator(".editor.modified").innerText()).toContain("small");

  await dialog.getByLabel("Right side").selectOption("far");
  await dialog.getByText("The two listings are identical.").waitFor();
  await reader.page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  expect(await reader.page.locator(":focus").innerText()).toBe("Side by side");

  await reader.write(twoMethods.replace("return apart()", "return Math.abs(x)"));
  await reader.run();
  const next = await listing(reader, "far", "Bytecode");
  expect([next.includes("Math.abs"), next.includes("apart")]).toEqual([true, false]);
});

test("one C# method is compared across runtimes, and a view that cannot exist says why", async () => {
  const reader = await Reader.ofPlayground(await browser.newPage(), server.url, "C# benchmark");
  await reader.write(csharp("Root", "return Math.Sqrt(x);"));
  await reader.button("Compare").click();
  await reader.smoke(reader.button(/^Runtimes/));
  await tab(reader, "Under the hood").click();

  expect(await listing(reader, "Root (Mono 6)", "IL")).toContain("Sqrt");
  expect(await listing(reader, "Root (.NET 10)", "Machine code")).toMatch(/sqrt/);
  await reader.button("Side by side").click();
  const dialog = reader.page.getByRole("dialog", { name: "Listings side by side" });
  expect(await dialog.getByLabel("Right side").inputValue()).toBe("Root (.NET 8)");
  await dialog.getByLabel("Right side").selectOption("Root (Mono 6)");
  expect(await dialog.getByRole("group", { name: "Listing" }).innerText()).toMatch(/sqrt/);
  expect(await dialog.getByTestId("unavailable").innerText()).toMatch(/Mono/);
});

test("recorded listings and their diff need no server", async () => {
  const reader = await Reader.ofExample(await browser.newPage(), staticHost.url, "pitfalls/dead-code");
  await tab(reader, "Under the hood").click();
  await tab(reader, "IL").click();
  expect(await reader.root.getByRole("group", { name: "Listing" }).innerText()).toMatch(/IL_0000:/);
  await reader.button("Side by side").click();
  await reader.page.getByRole("dialog").locator(".line-insert").first().waitFor();
});
