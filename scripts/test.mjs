// `npm test`: sets up all that it needs, then checks everything. Arguments go to Vitest.
import { prepareEverything } from "./steps/prepare.mjs";
import { announce, commandOf, fail, run, runInBackground } from "./steps/run.mjs";

await prepareEverything();

announce("Checking formatting, lint and types");
const [formatting, lint, types] = await Promise.all([
  runInBackground(...commandOf("prettier", "prettier", ["--check", "."])),
  runInBackground(...commandOf("eslint", "eslint", ["--max-warnings", "0", "."])),
  runInBackground(...commandOf("typescript", "tsc", [])),
]);

// One check that fails does not hide what the others have to say.
announce("Running the tests");
const tests = run(...commandOf("vitest", "vitest", ["run", ...process.argv.slice(2)]));
const failed = Object.entries({ formatting, lint, types, tests }).filter(([, passed]) => !passed);
if (failed.length > 0) fail(`These checks failed: ${failed.map(([name]) => name).join(", ")}.`);
