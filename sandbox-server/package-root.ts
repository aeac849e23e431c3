import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds package.json. This file and the bundle in dist/ both lie one folder below it. */
export const packageRoot = dirname(dirname(fileURLToPath(import.meta.url)));
