import type { FastifyInstance } from "fastify";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { glob } from "tinyglobby";

const INLINE_SCRIPT = /<script\b(?![^>]*\b(?:src=|type="?application\/))[^>]*>(.*?)<\/script>/gs;
const EMBED_PAGE = /^\/embed\/?(?:$|\?)/;

/** Nothing here asks for HTTPS, since a department's server often has none. */
const DIRECTIVES = [
  "default-src 'self'",
  // Monaco, Vega and the charts that ship as SVG all write styles in place.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "worker-src 'self' blob:",
  // A reader may point the page at any sandbox.
  "connect-src 'self' http: https:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];

/** Lets a page run the site's own scripts and no others, and lets other sites frame the embed page alone. */
export async function contentPolicy(app: FastifyInstance, siteFolder: string): Promise<void> {
  const scripts = ["script-src 'self'", ...(await inlineScriptHashes(siteFolder))].join(" ");
  const frameable = [...DIRECTIVES, scripts].join("; ");
  app.addHook("onRequest", async ({ url }, reply) => {
    if (url.startsWith("/api/")) return;
    reply.header(
      "content-security-policy",
      EMBED_PAGE.test(url) ? frameable : `${frameable}; frame-ancestors 'self'`,
    );
  });
}

/** Docusaurus puts a few scripts in each page, such as the one that picks the colours before the first paint. */
async function inlineScriptHashes(folder: string): Promise<Set<string>> {
  const hashes = new Set<string>();
  for (const page of await glob("**/*.html", { cwd: folder, absolute: true, dot: true })) {
    for (const [, script = ""] of (await readFile(page, "utf8")).matchAll(INLINE_SCRIPT))
      hashes.add(`'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  }
  return hashes;
}
