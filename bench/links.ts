import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { median, quantile } from "simple-statistics";
import { formatBytes } from "../src/core/format";
import { packageRoot } from "../sandbox-server/package-root";
import { randomId } from "../sandbox-server/store/document-table";
import { databaseFileIn, Store } from "../sandbox-server/store/store";
import { formatNumber } from "../src/core/format";
import { LINK_ID_LENGTH } from "../src/core/links/short";
import { startServer, type Server } from "../tests/support/server";
import { largeLinks } from "./large-links";
import { table } from "./trials/markdown";

const SIZES = [1_000, 100_000];
const WARM_UP = 500;
const LOOKUPS = 3_000;

interface ServedStore {
  ids: string[];
  server: Server;
  times: number[];
}

/** `GET /api/links/:id` on a small store and a large one, taking turns so that the machine's drift hits both. */
export async function run(): Promise<string> {
  const root = await mkdtemp(path.join(tmpdir(), "benchbook-links-"));
  const folderOf = (size: number) => path.join(root, String(size));
  const link = JSON.parse(
    await readFile(path.join(packageRoot, "tests/links/fixtures/link-v1.json"), "utf8"),
  );
  const stores: ServedStore[] = [];
  try {
    for (const size of SIZES) {
      const ids = await fill(folderOf(size), size, link);
      stores.push({ ids, server: await startServer(["--data", folderOf(size)]), times: [] });
    }
    for (let turn = 0; turn < WARM_UP + LOOKUPS; turn++)
      for (const served of turn % 2 ? stores : stores.toReversed()) served.times.push(await lookUp(served));

    const rows = stores.map(async ({ ids, times }) => [
      formatNumber(ids.length),
      formatBytes((await stat(databaseFileIn(folderOf(ids.length)))).size),
      ...[0.5, 0.95].map((share) => `${formatNumber(quantile(times.slice(WARM_UP), share))} ms`),
    ]);
    const [few = NaN, many = NaN] = stores.map(({ times }) => median(times.slice(WARM_UP)));
    return [
      table(["Links", "Store", "Median lookup", "95th percentile"], await Promise.all(rows)),
      `The large store takes ${formatNumber(many / few)} times as long. ${formatNumber(LOOKUPS)} lookups each, ` +
        `of random links of ${formatBytes(JSON.stringify(link).length)}, over HTTP, with the file in the system's cache.`,
      await largeLinks(path.join(root, "large"), link.result),
    ].join("\n\n");
  } finally {
    await Promise.all(stores.map(({ server }) => server.stop()));
    await rm(root, { recursive: true });
  }
}

async function fill(folder: string, size: number, link: object): Promise<string[]> {
  const store = new Store(folder);
  const ids = Array.from({ length: size }, () => randomId(LINK_ID_LENGTH));
  await store.write((database) => {
    const insert = database.prepare("INSERT INTO links VALUES (?, hex(randomblob(32)), ?)");
    for (const id of ids) insert.run(id, JSON.stringify({ ...link, id }));
  });
  store.close();
  return ids;
}

async function lookUp({ ids, server }: ServedStore): Promise<number> {
  const id = ids[Math.floor(Math.random() * ids.length)];
  const start = performance.now();
  const link = (await (await fetch(`${server.url}/api/links/${id}`)).json()) as { id?: string };
  const elapsed = performance.now() - start;
  if (link.id !== id) throw new Error(`The server did not give link ${id} back.`);
  return elapsed;
}
