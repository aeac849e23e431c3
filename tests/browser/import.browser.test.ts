import { expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { open } from "./support/reader";
import { useServer } from "./support/site";

const server = useServer();
const browser = useBrowser();

const table = (mean: string, error: string) =>
  `| Method | Mean | Error |\n| <i>Join</i> | ${mean} ns | ${error} ns |`;

test("a chosen file and pasted text are compared with nothing uploaded, and can then be shared", async () => {
  const page = await browser.newPage();
  await open(page, `${server.url}/import`);
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));

  const buffer = Buffer.from(`\ufeff${table("3,000", "1,000")}`, "utf16le");
  const file = { name: "old.md", mimeType: "text/plain", buffer };
  await page.getByLabel("Choose a file").setInputFiles(file);
  expect(await page.getByRole("main").getByRole("alert").innerText()).toContain("ambiguous");
  await page.getByRole("button", { name: "1,234 is over a thousand" }).click();
  await page.getByLabel("Paste here").evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    table("300.0", "1.0"),
  );

  await expect.poll(() => page.getByTestId("verdict").innerText()).toContain("<i>Join</i>: after is 10");
  await page.locator("[data-testid=chart] svg.marks").waitFor();
  expect(await page.getByTestId("provenance").innerText()).toContain("Imported");
  expect(sent).toEqual([]);

  await page.getByRole("button", { name: "Share" }).click();
  const [created] = await Promise.all([
    page.waitForResponse("**/api/links"),
    page.getByRole("button", { name: /short link/i }).click(),
  ]);
  await page.goto((await created.json()).url);
  await expect.poll(() => page.getByTestId("verdict").innerText()).toContain("after is 10");
});

test("two files chosen at once land in order and can be swapped, and files with nothing in common say so", async () => {
  const page = await browser.newPage();
  await open(page, `${server.url}/import`);
  const file = (name: string, method: string, mean: string) => ({
    name,
    mimeType: "text/html",
    buffer: Buffer.from(
      `<table><tr><th>Method<th>Mean<th>Error<tr><td>${method}<td>${mean} &mu;s<td>0.10 &mu;s</table>`,
    ),
  });
  const verdict = () => page.getByTestId("verdict").innerText();

  await page
    .getByLabel("Choose a file")
    .setInputFiles([file("after.html", "Join", "10.00"), file("before.html", "Join", "30.00")]);
  await expect.poll(verdict).toContain("after is 3.00 times faster");
  await page.getByRole("button", { name: "Swap before and after" }).click();
  await expect.poll(verdict).toContain("after is 3.00 times slower");

  await page.getByRole("group", { name: "After" }).getByRole("button", { name: "Remove" }).click();
  await page.getByLabel("Choose a file").setInputFiles(file("other.html", "Split", "10.00"));
  await page.getByRole("note").filter({ hasText: "No case of before matches" }).waitFor();
  expect(await verdict()).toBe("");
});
