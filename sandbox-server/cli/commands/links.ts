import { Command } from "commander";
import path from "node:path";
import { parseReference } from "../../../src/core/links/reference";
import { dataOption, existingStore } from "../input/server-options";
import { UsageError } from "../usage";

interface DataOptions {
  data: string;
}

export function linksCommand(): Command {
  const links = new Command("links").description("look after the short links, even while the server runs");
  // Subcommands take this setting when they are made, which is before the program hands down its own.
  links.exitOverride();
  links
    .command("delete")
    .description("delete a short link, or a room, for good")
    .argument("<link>", "its address or its id")
    .addOption(dataOption())
    .action(deleteLink);
  links
    .command("backup")
    .description("copy links, rooms and the signing key into one file")
    .argument("<file>")
    .addOption(dataOption())
    .action(backUpTo);
  links
    .command("restore")
    .description("add what a backup holds to the store")
    .argument("<file>")
    .addOption(dataOption())
    .action(restoreFrom);
  return links;
}

async function deleteLink(link: string, { data }: DataOptions): Promise<void> {
  const reference = parseReference(link.replace("/r/", "/s/"));
  if (!("id" in reference))
    throw new UsageError("That link holds its own source. No server keeps it, so none can delete it.");
  const store = await existingStore(data);
  const { DocumentTable } = await import("../../store/document-table");
  if (
    !(await new DocumentTable(store, "links").delete(reference.id)) &&
    !(await new DocumentTable(store, "rooms").delete(reference.id))
  )
    throw new Error(`There is no link or room ${reference.id} in ${data}.`);
  process.stdout.write(`Deleted ${reference.id}.\n`);
}

async function backUpTo(file: string, { data }: DataOptions): Promise<void> {
  const store = await existingStore(data);
  if (path.resolve(file) === path.resolve(store.database.name))
    throw new UsageError("That file is the store itself. Name another.");
  const { backUp } = await import("../../store/backup");
  await backUp(store, file);
  process.stdout.write(`Saved ${file}.\n`);
}

async function restoreFrom(file: string, { data }: DataOptions): Promise<void> {
  const [{ restore }, { Store }] = await Promise.all([
    import("../../store/backup"),
    import("../../store/store"),
  ]);
  const added = await restore(new Store(data), file);
  process.stdout.write(`Restored ${added} ${added === 1 ? "link" : "links"} into ${data}.\n`);
}
