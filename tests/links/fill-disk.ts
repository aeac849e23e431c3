// Run by full-disk.sandbox.test.ts in a folder that is a small disk of its own. Prints what happened, as JSON.
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { DocumentTable } from "../../sandbox-server/store/document-table";
import { Store } from "../../sandbox-server/store/store";

const store = new Store("data");
const links = new DocumentTable(store, "links");

function fillDisk(freeBlocks) {
  rmSync("ballast", { force: true });
  const { bavail, bsize } = statfsSync(".");
  writeFileSync("ballast", Buffer.alloc((bavail - freeBlocks) * bsize));
}

async function attempt(freeBlocks) {
  fillDisk(freeBlocks);
  try {
    await links.add("refused", "x".repeat(200_000));
  } catch ({ statusCode, message, cause }) {
    // As after a restart on the full disk.
    store.close();
    return {
      statusCode,
      message,
      isForLog: cause instanceof Error,
      before: await links.get("before"),
      refused: (await links.get("refused")) !== undefined,
    };
  }
}

async function main() {
  await links.add("before", "kept");
  await links.add("secret", "x".repeat(100_000));
  // With no room for the journal, and with room that runs out halfway through the write.
  const attempts = [await attempt(0), await attempt(20)];
  // A deletion needs space too, for its journal.
  fillDisk(0);
  await links.delete("secret");
  const deleted = await links.get("secret");
  rmSync("ballast");
  await links.add("after", "kept too");
  const integrity = store.database.pragma("integrity_check", { simple: true });
  console.log(JSON.stringify({ attempts, deleted, after: await links.get("after"), integrity }));
}

void main();
