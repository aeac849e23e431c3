// `npm run bench`: sets up all that the benchmarks need, then runs them. Arguments go to bench/main.ts.
import { prepareEverything } from "./steps/prepare.mjs";
import { commandOf, run } from "./steps/run.mjs";

await prepareEverything();
process.exitCode = run(...commandOf("tsx", "tsx", ["bench/main.ts", ...process.argv.slice(2)])) ? 0 : 1;
