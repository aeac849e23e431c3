// `npm start`: does whatever set-up is still to do, then serves. Arguments go to `benchbook serve`.
import { pathToFileURL } from "node:url";
import { buildCli, buildSite, cli } from "./steps/build.mjs";
import { ensurePackages } from "./steps/packages.mjs";

ensurePackages({ dev: false });
await buildCli();
await buildSite();

// The server runs in this very process, so that signals reach it and nothing outlives it.
process.argv.splice(1, 1, cli, "serve");
await import(pathToFileURL(cli).href);
