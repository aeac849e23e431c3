import { build } from "esbuild";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packageRoot } from "../../sandbox-server/package-root";
import { MAX_IMPORT_BYTES } from "../../src/core/import/reading";
import { table } from "../trials/markdown";
import { fileOf, formats, shapesOf, type FormatName } from "./files";

interface Options {
  /** Another checkout, already built, to time side by side. */
  against?: string;
  /** Formats. */
  rows?: string[];
  trial?: boolean;
}

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** Loaded before the program, to tell its peak memory at its end. */
const REPORT_PEAK = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Stands in for the page: it hands the file over, and asks for the first part. Version 0.1 calls files `sources`. */
const AS_THE_PAGE = `
  import { openAsBlob } from "node:fs";
  globalThis.self = { postMessage: (shown) => process.exit(structuredClone(shown).part ? 0 : 1) };
  await import("./src/components/import/worker");
  const files = [{ name: "file", contents: await openAsBlob(process.argv[2]) }];
  for (const data of [{ files, sources: files }, { filter: "", place: 0 }]) self.onmessage({ data, ports: [] });`;

/** Each way to import a file with a checkout, as arguments for Node. */
export async function waysOf(
  checkout: string,
  worker: string,
): Promise<Record<string, (file: string) => string[]>> {
  const stdin = { contents: AS_THE_PAGE, resolveDir: checkout };
  await build({
    stdin,
    outfile: worker,
    bundle: true,
    format: "esm",
    external: ["node:fs"],
    logLevel: "error",
  });
  const cli = join(checkout, "dist", "benchbook.mjs");
  return {
    table: (file) => [cli, "import", file],
    "--json": (file) => [cli, "import", file, "--json"],
    page: (file) => [worker, file],
  };
}

async function costOf(args: string[]): Promise<Cost> {
  const { execa } = await import("execa");
  const { durationMs, stdio } = await execa(process.execPath, ["--import", REPORT_PEAK, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  return { seconds: durationMs / 1000, megabytes: Number(stdio[3]) / 1024 };
}

function cellOf([own, other]: Cost[]): string {
  const text = ({ seconds, megabytes }: Cost): string =>
    `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  return other ? `${text(own!)} (${text(other)}; ${(own!.seconds / other.seconds).toFixed(2)})` : text(own!);
}

/** The time and the peak memory of an import at the size limit. */
export async function run({ against, rows, trial }: Options): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "benchbook-import-"));
  try {
    const checkouts = against ? [packageRoot, resolve(against)] : [packageRoot];
    const builds = await Promise.all(
      checkouts.map((each, at) => waysOf(each, join(folder, `worker-${at}.mjs`))),
    );
    const ways = Object.keys(builds[0]!);
    const file = join(folder, "results");
    const lines: string[][] = [];
    for (const name of (Object.keys(formats) as FormatName[]).filter(
      (name) => rows?.includes(name) ?? true,
    )) {
      for (const shape of shapesOf(name)) {
        await writeFile(file, fileOf(name, shape, MAX_IMPORT_BYTES / (trial ? 100 : 1)));
        const cells: string[] = [];
        for (const way of ways) {
          const costs: Cost[] = [];
          for (const each of builds) costs.push(await costOf(each[way]!(file)));
          cells.push(cellOf(costs));
        }
        lines.push([name, shape, ...cells]);
      }
    }
    return [
      table(["Format", "Shape", ...ways], lines),
      "Wall time and peak resident memory of one process each, its start included. `page` is the page's worker, run in Node." +
        (against ? " In brackets: the other build, and our time over its time." : ""),
    ].join("\n\n");
  } finally {
    await rm(folder, { recursive: true });
  }
}
