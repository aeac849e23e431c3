import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { rollups } from "d3-array";
import { packageRoot } from "../sandbox-server/package-root";
import { formatBytes, formatNumber } from "../src/core/format";
import type { Result } from "../src/core/result";
import { startServer } from "../tests/support/server";
import { table } from "./trials/markdown";

const AT_ONCE = 8;
const READERS = 100;

/** What the largest links, valid and forged, cost everyone else. Each row has a fresh server. */
export async function largeLinks(folder: string, result: Result): Promise<string> {
  const withSamples = (samples: unknown[]) => ({ ...result, cases: [{ ...result.cases[0], samples }] });
  const times = (count: number) => Array.from({ length: count }, (_, at) => 100 + Math.sqrt(at + 0.5));
  const pins = (pin: object) => ({ result: pin, pins: Array(20).fill(pin) });
  const bodies: Record<string, () => string> = {
    "Valid: 21 runs of 40,000 samples": () => JSON.stringify(pins(withSamples(times(40_000)))),
    "Valid: one run of 860,000 samples": () => JSON.stringify({ result: withSamples(times(860_000)) }),
    "Valid: 1,990,000 short samples": () =>
      JSON.stringify({ result: withSamples(times(1_990_000).map((time) => Number(time.toFixed(2)))) }),
    '950,000 samples of "x"': () => JSON.stringify({ result: withSamples(Array(950_000).fill("x")) }),
    "1,990,000 samples, the last wrong": () =>
      JSON.stringify({ result: withSamples([...Array(1_990_000).fill(1.5), "x"]) }),
    "8,000,000 levels of nesting": () => `{"note":${"[".repeat(8e6)}${"]".repeat(8e6)}}`,
    "1,300,000 keys": () => `{"knobs":{${Array.from({ length: 1.3e6 }, (_, at) => `"${at}":1`)}}}`,
  };

  const rows: string[][] = [];
  for (const [name, bodyOf] of Object.entries(bodies)) {
    const body = Buffer.from(bodyOf());
    const post = (url: string) => Array.from({ length: AT_ONCE }, () => send(`${url}/api/links`, body));
    rows.push([name, formatBytes(body.length), ...(await observe(folder, post))]);
  }
  const largest = Buffer.from(Object.values(bodies)[0]!());
  const maker = await startServer(["--data", folder]);
  const { id } = await send(`${maker.url}/api/links`, largest).finally(() => maker.stop());
  const read = (url: string) => Array.from({ length: READERS }, () => send(`${url}/api/links/${id}`));
  rows.push([`The first, read by ${READERS}`, formatBytes(largest.length), ...(await observe(folder, read))]);

  const columns = [
    `Link, sent ${AT_ONCE} times at once`,
    "Size",
    "Answers",
    "Longest wait for health",
    "Added memory",
  ];
  return table(columns, rows);
}

async function observe(folder: string, load: (url: string) => Promise<Answer>[]): Promise<string[]> {
  const server = await startServer(["--data", folder]);
  const memory = (field: string): number =>
    1024 *
    Number(
      new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${server.child.pid}/status`, "utf8"))?.[1],
    );
  const watcher = new Worker(path.join(packageRoot, "bench/health-watcher.mjs"), { workerData: server.url });
  try {
    await once(watcher, "message");
    const before = memory("VmRSS");
    let longest = 0;
    watcher.on("message", (waited: number) => (longest = Math.max(longest, waited)));
    const answers = await Promise.all(load(server.url));
    await once(watcher, "message");
    const statuses = rollups(
      answers,
      (same) => same.length,
      ({ status }) => status,
    );
    return [
      statuses
        .map(([status, count]) => `${count} × ${status}`)
        .sort()
        .join(", "),
      `${formatNumber(longest)} ms`,
      formatBytes(memory("VmHWM") - before),
    ];
  } finally {
    await watcher.terminate();
    await server.stop();
  }
}

interface Answer {
  status?: number;
  /** Of the link that was made. */
  id?: string;
}

/** Keeps no large answer. */
function send(url: string, body?: Buffer): Promise<Answer> {
  const options = body ? { method: "POST", headers: { "content-type": "application/json" } } : {};
  return new Promise((resolve, reject) => {
    request(url, options, (response) => {
      const { statusCode: status } = response;
      let text = "";
      response.on("data", (chunk) => status === 201 && (text += chunk)).on("error", reject);
      response.on("end", () => resolve({ status, id: text && JSON.parse(text).id }));
    })
      .on("error", reject)
      .end(body);
  });
}
