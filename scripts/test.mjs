// `npm test`: sets up all that it needs, then checks everything. Arguments go to Vitest.
import { prepareEverything } from "./steps/prepare.mjs";
import { announce, fail, runPackage } from "./steps/run.mjs";

const checks = {
  formatting: () => runPackage("prettier", "prettier", ["--check", "."]),
  lint: () => runPackage("eslint", "eslint", ["--max-warnings", "0", "."]),
  types: () => runPackage("typescript", "tsc", []),
  tests: () => runPackage("vitest", "vitest", ["run", ...process.argv.slice(2)]),
};

await prepareEverything();

// One check that fails does not hide what the others have to say.
const failed = [];
for (const [name, passes] of Object.entries(checks)) {
  announce(`Checking ${name}`);
  if (!passes()) failed.push(name);
}
if (failed.length > 0) fail(`These checks failed: ${failed.join(", ")}.`);
