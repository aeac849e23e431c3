import { createRequire } from "node:module";
import path from "node:path";

let imported: Promise<typeof import("./build-time-exports")>;

export function importAtBuildTime(): typeof imported {
  const importAsModule = createRequire(__filename)("./import-as-module.cjs");
  return (imported ??= importAsModule(path.join(__dirname, "build-time-exports.ts")));
}
