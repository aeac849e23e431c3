import fetch from "node-fetch";
import { toCsv } from "../../../../src/core/export/csv";
import { decodeFragment } from "../../../../src/core/links/fragment";
import { MAX_LINK_BYTES, type Link } from "../../../../src/core/links/link";
import { LinkProblem } from "../../../../src/core/links/problems";
import { parseReference } from "../../../../src/core/links/reference";
import { reportColumns, reportRow, type ReportRow } from "../../../../src/core/links/report";
import { fetchLink, LINK_ID_LENGTH, parseLink } from "../../../../src/core/links/short";
import { DocumentTable } from "../../../store/document-table";
import { existingStore } from "../../input/server-options";
import { printable, warn } from "../../output/terminal";
import { messageOf } from "../../usage";

export interface ReportOptions {
  server?: string;
  data: string;
}

const TIMEOUT_MS = 15_000;

/** A link that cannot be read still gets its row, so that no student goes missing. */
export async function printReport(links: string[], options: ReportOptions, isLocal: boolean): Promise<void> {
  const rows: ReportRow[] = [];
  // A list of links that was saved on Windows leaves a carriage return on each.
  for (const link of links.map((text) => text.trim()).filter(Boolean)) {
    const row = await rowFor(link, options, isLocal).catch((error: unknown): ReportRow => {
      warn(`${link.slice(0, 100)}: ${messageOf(error)}`);
      process.exitCode = 1;
      return { problem: messageOf(error) };
    });
    rows.push({ link, ...row });
  }
  const cells = rows.map((row) => reportColumns.map((column) => row[column]));
  process.stdout.write(printable(toCsv(reportColumns, cells)));
}

async function rowFor(text: string, options: ReportOptions, isLocal: boolean): Promise<ReportRow> {
  const reference = parseReference(text);
  if ("fragment" in reference) return reportRow(decodeFragment(reference.fragment));
  const server = options.server ?? (isLocal ? undefined : reference.server);
  const link = await (server ? fetchLink(server, reference.id, get) : storedLink(options.data, reference.id));
  return { ...reportRow(link), server };
}

function get(url: string): ReturnType<typeof fetch> {
  return fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), size: MAX_LINK_BYTES });
}

async function storedLink(folder: string, id: string): Promise<Link> {
  if (id.length < LINK_ID_LENGTH) throw new LinkProblem("cut-short");
  const store = await existingStore(folder);
  const body = await new DocumentTable(store, "links").get(id);
  store.close();
  if (!body) throw new LinkProblem(body === null ? "deleted" : "unknown");
  return parseLink(JSON.parse(body));
}
