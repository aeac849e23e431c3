import { arch, availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { loadExample } from "../../src/examples/example-folder";
import { useBrowser } from "../support/browser";
import { Reader } from "./support/reader";
import { useServer } from "./support/site";

const server = useServer();
const browser = useBrowser();

test("the chart is covered until the reader guesses, and stays uncovered", async () => {
  const { id, guess } = await loadExample("examples/cpu/sorted-branches");
  const reader = await Reader.ofExample(await browser.newPage(), server.url, id, { keepCovered: true });
  const chart = reader.root.getByTestId("chart");
  const blur = () =>
    reader.root.getByTestId("then").evaluate((table) => getComputedStyle(table.parentElement!).filter);
  expect(await chart.isVisible()).toBe(false);
  expect(await blur()).toContain("blur");

  await reader.button(guess.choices.find((choice) => choice !== guess.answer)).click();
  expect(await reader.text()).toContain(`The answer in the recording: ${guess.answer}`);
  expect(await chart.isVisible()).toBe(true);
  expect(await blur()).toBe("none");
  await reader.page.reload();
  await chart.waitFor();
});

test.each(["Skip, and show the result", "Read on without guessing"])(
  "“%s” uncovers the chart, and keeps the focus in the example",
  async (name) => {
    const page = await browser.newPage();
    const reader = await Reader.ofExample(page, server.url, "cpu/sorted-branches", { keepCovered: true });
    await reader.button(name).press("Enter");
    await reader.root.getByTestId("chart").waitFor();
    expect(await reader.root.locator(":focus").count()).toBe(1);
  },
);

test("the sandbox tells the page what an example's needs are held against", async () => {
  const [{ machine }] = await (await fetch(`${server.url}/api/runtimes`)).json();
  expect(machine).toEqual({ cores: availableParallelism(), arch: arch(), instructions: expect.any(Array) });
});

test("the reply to a guess and the book's chart make way for what the reader's own program prints", async () => {
  const page = await browser.newPage();
  const reader = await Reader.ofExample(page, server.url, "cpu/sorted-branches", { keepCovered: true });
  await reader.write('Console.WriteLine("mine");');
  await reader.root.getByRole("group", { name: "Your guess" }).getByRole("button").first().click();
  expect(await reader.text()).toContain("You guessed");
  await reader.run();
  expect(await reader.text()).not.toContain("You guessed");
  expect(await reader.root.getByTestId("output").innerText()).toContain("mine");
  expect(await reader.root.getByTestId("chart").count()).toBe(0);
});

test("claims are judged on the reader's run, and are about the original once it is edited", async () => {
  const reader = await Reader.ofExample(await browser.newPage(), server.url, "buffering/byte-wise");
  const claims = () => reader.root.getByTestId("claims").innerText();
  const then = () => reader.root.getByTestId("then").innerText();
  expect(await claims()).toContain("Holds in the recording");

  await reader.run();
  // Some fifty times as many bytes, however busy the machine is.
  await expect.poll(claims).toMatch(/allocates at least ten times as much\s+Holds on this machine/);
  expect(await claims()).not.toContain("in the recording");
  expect(await then()).toContain("Your run");

  await reader.write("class Mine {}");
  expect(await claims()).toContain("about the original");
  expect(await then()).toContain("about the original");
});
