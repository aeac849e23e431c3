import type { CreatedLink, Link } from "../../src/core/links/link";
import type { Diagnostic } from "../../src/core/result";
import type { Client } from "./client";
import { benchmarkOf, soakLanguages, type SoakLanguage } from "./programs";
import { runToEnd, stopMoments } from "./runs";

/** Throws if something that the server acknowledged is no longer as it said. */
export type Receipt = () => Promise<unknown>;

/** One thing that a reader does: mostly a run, and mostly one that is stopped. */
export async function readOnce(client: Client, receipts: Receipt[]): Promise<void> {
  const { chance } = client;
  const language = chance.among(soakLanguages);
  const request = benchmarkOf(language, chance.is(0.2) ? 0 : chance.below(1e9));
  if (chance.is(0.1)) return edit(client, language);
  if (chance.is(0.92)) return void (await runToEnd(client, request, chance.among(stopMoments)));

  const result = await runToEnd(client, request);
  const { source } = request;
  const link = await client.require<CreatedLink>(201, "POST", "/api/links", { language, source, result });
  client.ledger.count("Links made");
  const route = `/api/links/${link.id}`;
  if (chance.is(0.3)) {
    await client.ask("DELETE", route, { deleteToken: link.deleteToken });
    client.ledger.count("Links deleted");
    return void receipts.push(() => client.require(410, "GET", route));
  }
  receipts.push(async () => {
    const kept = await client.require<Link>(200, "GET", route);
    if (kept.source !== source || kept.result?.status !== result?.status)
      throw new Error("A link has changed.");
    if (result && !kept.result?.measuredHere) throw new Error("A result was not signed.");
  });
}

/** Half of the time the reader types on, and the editor withdraws its question. */
async function edit(client: Client, language: SoakLanguage): Promise<void> {
  const { chance, ledger } = client;
  const source = benchmarkOf(language, chance.below(1e9)).source.replace("x + 1", "y + 1");
  const patience = chance.is(0.5) ? chance.below(50) : undefined;
  const answer = await client.askOnce<{ diagnostics?: Diagnostic[] }>(
    "POST",
    "/api/diagnostics",
    { language, source },
    patience,
  );
  ledger.count(answer ? "Editor checks answered" : "Editor checks withdrawn or put off");
  const hasError = answer?.body.diagnostics?.some(({ severity }) => severity === "error");
  ledger.expect(!answer || !!hasError, `A check missed an error: ${JSON.stringify(answer)}`);
}
