// Run by full-disk.sandbox.test.ts in a folder that is a small disk of its own. Prints what happened, as JSON.
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { DocumentTable } from "../../sandbox-server/store/document-table";
import { Store } from "../../sandbox-server/store/store";

const store = new Store("data");
const links = new DocumentTable(store, "links");
await links.add("before", "kept");

async function attempt(freeBlocks) {
  rmSync("ballast", { force: true });
  const { bavail, bsize } = statfsSync(".");
  writeFileSync("ballast", Buffer.alloc((bavail - freeBlocks) * bsize));
  try {
    await links.add("refused", "x".repeat(200_000));
  } catch ({ statusCode, message }) {
    // As after a restart on the full disk.
    store.close();
    return {
      statusCode,
      message,
      before: await links.get("before"),
      refused: (await links.get("refused")) !== undefined,
    };
  }
}

// With no room for the journal, and with room that runs out halfway through the write.
const attempts = [await attempt(0), await attempt(20)];
rmSync("ballast");
await links.add("after", "kept too");
const integrity = store.database.pragma("integrity_check", { simple: true });
console.log(JSON.stringify({ attempts, after: await links.get("after"), integrity }));
