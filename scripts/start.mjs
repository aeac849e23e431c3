// `npm start`: does whatever set-up is still to do, then serves. Arguments go to `benchbook serve`.
import { pathToFileURL } from "node:url";
import { buildCli, buildSite, cli } from "./steps/build.mjs";
import { ensurePackages } from "./steps/packages.mjs";

const shell = process.ppid;

ensurePackages({ dev: false });
await buildCli();
await buildSite();

// npm passes a signal on only to its shell, which may die without passing it further.
if (process.env.npm_lifecycle_event) {
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 1000).unref();
}

// The server runs in this very process, so that signals reach it.
process.argv.splice(1, 1, cli, "serve");
await import(pathToFileURL(cli).href);
