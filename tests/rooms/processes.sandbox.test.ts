import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Store } from "../../sandbox-server/store/store";
import { readUntil, watch } from "../support/api";
import { isOutput } from "../support/programs";
import { openRoomOn } from "../support/rooms";
import { benchbook, launchServer, startServer } from "../support/server";
import { useValkey } from "../support/valkey";
import { newFolder, poll, question } from "./support";

const valkey = useValkey();

async function stoppedAtEnd(starting) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}
// Guessing needs no runtime, and on this platform the server sets none up.
const webOn = (data) => stoppedAtEnd(launchServer(["--data", data], { platform: "darwin" }));
const sum = (counts) => counts.reduce((total, count) => total + count);

test("two processes make one store with one key, and share a room until one is killed and after", async () => {
  const data = newFolder();
  const [one, other] = await Promise.all([webOn(data), webOn(data)]);
  const store = new Store(data);
  expect(await store.read((database) => database.prepare("SELECT * FROM keys").all())).toHaveLength(1);
  store.close();
  const first = await openRoomOn(() => one.url, [question, question]);
  const second = first.via(other);
  const [here, there] = [await first.screen(), await second.screen()];
  for (const seen of [here, there]) await poll(() => seen.tally.screens).toBe(2);

  await second.command({ action: "go", to: 1 });
  await poll(() => here.tally.current).toBe(1);
  const { round } = here.tally;
  let [sent, acknowledged] = [0, 0];
  const phones = Array.from({ length: 40 }, async (_, index) => {
    while (sent < 1000) {
      const status = await [first, second][index % 2]
        .guess(round, `student ${sent++}`, 1)
        .catch(() => "dropped");
      if (status === "dropped") return;
      expect(status).toBe(200);
      if (++acknowledged === 300) one.child.kill("SIGKILL");
    }
  });
  await Promise.all(phones);
  await poll(() => there.tally.screens).toBe(1);
  await second.command({ action: "reveal", by: "recording" });
  await other.stop("SIGKILL");

  const third = first.via(await webOn(data));
  const { tally, reveal } = await third.screen();
  expect([tally.round, tally.screens, reveal.reveal.correct]).toEqual([round, 1, [1]]);
  expect(sum(tally.counts)).toBeGreaterThanOrEqual(acknowledged);
  expect(sum(tally.counts)).toBeLessThanOrEqual(sent);
});

test("the instructor gets a seat and adds a question when the hall has taken every seat of its address", async () => {
  const web = await webOn(newFolder());
  const room = await openRoomOn(() => web.url, [question]);
  const requests = [];
  onTestFinished(() => requests.forEach((request) => request.destroy()));
  async function sit(key?) {
    const headers = key && { authorization: `Bearer ${key}` };
    requests.push(get(room.at("events"), { agent: false, headers }).on("error", () => {}));
    return (await once(requests.at(-1), "response"))[0].resume();
  }
  const statuses = [];
  while (!statuses.includes(429))
    for (const { statusCode } of await Promise.all(Array.from({ length: 250 }, () => sit())))
      statuses.push(statusCode);
  expect(statuses.filter((status) => status === 200).length).toBeGreaterThanOrEqual(2000);
  expect([(await sit("guessed")).statusCode, (await sit(room.hostKey)).statusCode]).toEqual([429, 200]);
  expect((await room.command({ action: "add", question })).status).toBe(200);
});

test("a reveal that is killed with its server says so after the restart, and runs again", async () => {
  const flags = ["--data", newFolder()];
  let web = await stoppedAtEnd(startServer(flags));
  const request = { language: "csharp", source: 'Console.WriteLine("started"); Thread.Sleep(-1);' };
  const room = await openRoomOn(() => web.url, [{ ...question, request }]);
  async function reveal(seen) {
    await room.command({ action: "reveal" });
    await poll(() => seen.reveal.reveal?.watchId).toBeDefined();
    await readUntil(watch(`${web.url}/api/runs/${seen.reveal.reveal.watchId}`), isOutput);
  }
  await reveal(await room.screen());
  await web.stop("SIGKILL");

  web = await stoppedAtEnd(startServer(flags));
  const seen = await room.screen();
  await poll(() => seen.reveal.reveal.result?.message).toMatch(/restarted.*Run it again/);
  await reveal(seen);
  await web.stop();
  const { reveal: ended } = (await room.via(await webOn(flags[1])).screen()).reveal;
  expect(ended.result.message).toMatch(/shutting down/);
});

test("on Valkey, a reveal goes on when its web process is killed, and another saves its result", async () => {
  const flags = ["--queue", valkey.url, "--data", newFolder()];
  const worker = benchbook(["worker", "--queue", valkey.url, "--runtime", "dotnet-10"]);
  onTestFinished(async () => void (worker.child.kill("SIGCONT"), worker.child.kill(), await worker.exit));
  const [one, other] = await Promise.all([0, 1].map(() => stoppedAtEnd(startServer(flags))));
  await poll(async () => (await (await fetch(`${one.url}/api/runtimes`)).json()).length).toBe(1);
  const request = { language: "csharp", source: 'Console.WriteLine("measured");' };
  const room = await openRoomOn(() => one.url, [{ ...question, request }]);

  // The run cannot end before the web process is dead.
  worker.child.kill("SIGSTOP");
  expect((await room.command({ action: "reveal" })).status).toBe(200);
  await one.stop("SIGKILL");
  const seen = await room.via(other).screen();
  const run = watch(`${other.url}/api/runs/${seen.reveal.reveal.watchId}`);
  worker.child.kill("SIGCONT");
  await readUntil(run, isOutput);
  await poll(() => seen.reveal.reveal.result).toMatchObject({ status: "ok", output: "measured\n" });
});
