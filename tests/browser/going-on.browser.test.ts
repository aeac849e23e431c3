import { expect, test } from "vitest";
import { useBrowser } from "../support/browser";
import { Reader } from "./support/reader";
import { useServer } from "./support/site";

const server = useServer();
const browser = useBrowser();

/** Each process draws its own cost, so that no number of them settles the comparison soon. */
const close = `@State(Scope.Thread)
public class Twins {
    long work = 1000 + System.nanoTime() % 1000;
    @Benchmark public void left() { Blackhole.consumeCPU(work); }
    @Benchmark public void right() { Blackhole.consumeCPU(work); }
}`;

test("a close run shows its answer so far, ends for another reader, goes on when asked, and Stop keeps the answer", async () => {
  const reader = await Reader.ofPlayground(await browser.newPage(), server.url);
  const other = await Reader.ofPlayground(await browser.newPage(), server.url, "C# program");
  const soFar = reader.root.getByRole("group", { name: "The answer so far" });
  const verdict = reader.root.getByTestId("verdict");
  await reader.write(close);
  await reader.choose("Preset", "thorough");
  await reader.button("Run").click();
  await expect.poll(() => soFar.innerText()).toMatch(/left.*right|right.*left/);
  expect(await verdict.innerText()).toBe("");
  await other.run();

  await reader.write("// Something else");
  const sent = reader.page.waitForRequest("**/api/runs");
  await reader.button("Go on measuring").click();
  expect((await sent).postDataJSON()).toMatchObject({
    source: close,
    preset: "thorough",
    patient: true,
    own: true,
  });
  await expect.poll(reader.text).toMatch(/\d+ process(es)? so far. Stop keeps the answer./);

  await reader.button("Stop").click();
  expect(await reader.root.getByTestId("ending").innerText()).toBe("Stopped. This is the answer so far.");
  expect(await verdict.innerText()).toMatch(/left.*right|right.*left/);
  await reader.button("Share").click();
  const saved = reader.page.waitForResponse("**/api/links");
  await reader.page.getByRole("button", { name: "Make a short link" }).click();
  const { id } = await (await saved).json();
  const { result } = await (await fetch(`${server.url}/api/links/${id}`)).json();
  expect(result).toMatchObject({
    status: "cancelled",
    measuredHere: true,
    cases: [{ status: "ok" }, { status: "ok" }],
  });
});
