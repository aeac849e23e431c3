import { expect, test } from "vitest";
import { folderWith } from "../cli/folder";
import { readUntil, submit, watch } from "../support/api";
import { useBrowser } from "../support/browser";
import { endless, isOutput } from "../support/programs";
import { sleeping } from "./sleeping";
import { CAMPUS, useCampus } from "./support/campus";
import { Reader } from "./support/reader";
import { fieldOf, textOf } from "./support/sharing";
import { useServer } from "./support/site";

const data = folderWith({});
const browser = useBrowser();
const server = useServer(() => ["--data", data, "--public-url", CAMPUS]);
const campus = useCampus(server);

test("an instructor on localhost asks the room, and phones on plain HTTP guess and follow the run", async () => {
  const page = await browser.newPage();
  const instructor = await Reader.ofPlayground(page, server.url, "C# benchmark");
  await instructor.write(sleeping({ Slow: 20, Fast: 1 }));
  async function ask(reader: Reader, button: RegExp) {
    await reader.button("Share").click();
    await expect.poll(() => fieldOf(page, "Link").inputValue()).toContain(CAMPUS);
    await page.getByRole("tab", { name: "Ask the room" }).click();
    await page.getByRole("button", { name: button }).click();
    return page.getByRole("link", { name: "Present the room" }).getAttribute("href");
  }
  await ask(instructor, /new room/);
  const presenter = await ask(await Reader.ofExample(page, server.url, "cpu/sorted-branches"), /Add to room/);
  await page.goto(server.url + presenter);
  const join = await page.getByTestId("join").innerText();
  expect(join).toContain(`${CAMPUS}/r/`);

  const onPhone = { ...campus, viewport: { width: 390, height: 844 }, hasTouch: true };
  const phones = [await browser.newPage(onPhone), await browser.newPage(onPhone)];
  for (const [index, phone] of phones.entries()) {
    await phone.goto(join);
    await phone.getByRole("button", { name: ["Fast", "No difference"][index] }).tap();
  }
  const tallyOf = (screen) => () =>
    screen.getByRole("list", { name: "Guesses" }).locator("b").allInnerTexts();
  await expect.poll(tallyOf(page)).toEqual(["0", "1", "1"]);
  expect(await tallyOf(phones[0])()).toEqual([]);

  // Behind another run, the reveal lasts until even a slow phone follows it.
  const ahead = await submit(server.url, endless);
  await readUntil(watch(ahead), isOutput);
  await page.getByRole("button", { name: "Run and reveal" }).click();
  await expect.poll(textOf(phones[0])).toContain("Next in the queue");
  await fetch(ahead, { method: "DELETE" });
  for (const screen of [page, ...phones]) {
    await expect.poll(() => screen.locator("[data-correct=true]").innerText()).toContain("Fast");
    await expect.poll(textOf(screen)).toMatch(/Fast is [\d.]+ times faster than Slow/);
  }

  await page.getByRole("button", { name: "Room…" }).click();
  const hostLink = await page.getByRole("textbox", { name: /^Instructor/ }).inputValue();
  const lectern = await browser.newPage(campus);
  await lectern.goto(hostLink);
  await lectern.getByRole("button", { name: "Next" }).click();
  expect(lectern.url()).not.toContain("host=");
  await expect.poll(textOf(phones[1])).toMatch(/question 2 of 2/i);
  const { guess } = (await (await fetch(`${server.url}/examples/cpu/sorted-branches.json`)).json()).example;
  expect(await phones[1].getByRole("button").allInnerTexts()).toEqual(guess.choices);
  const overhang = await phones[1].locator("pre").evaluate((code) => code.scrollWidth - code.clientWidth);
  expect(overhang).toBe(0);
  await lectern.getByRole("button", { name: "Show the recording" }).click();
  await expect.poll(() => phones[1].getByTestId("provenance").innerText()).toMatch(/^Recorded/);
  expect(await phones[1].locator("[data-correct=true]").innerText()).toContain(guess.answer);
});
