import { Argument, Command } from "commander";
import { formatBytes } from "../src/core/format";
import { machine } from "../sandbox-server/runner/machine";

/** Each gives Markdown. */
const parts = {
  speed: async (trial: boolean) => (await import("./speed")).run({ trial }),
  class: async (trial: boolean) => (await import("./class")).run({ trial }),
  links: async () => (await import("./links")).run(),
  pages: async () => (await import("./pages")).run(),
  accuracy: async () => (await import("./accuracy")).run(),
  verdicts: async () => (await import("./verdicts")).run(),
  "jmh-samples": async () => (await import("./jmh-samples")).run(),
};
const names = Object.keys(parts) as (keyof typeof parts)[];

async function bench(chosen: typeof names, { trial = false }): Promise<void> {
  const { cpu, cores, memoryBytes, os, arch } = machine;
  const date = new Date().toISOString().slice(0, 10);
  console.log(
    `${cpu}, ${cores} cores, ${formatBytes(memoryBytes)}; ${os} on ${arch}; Node ${process.versions.node}; ${date}`,
  );
  for (const name of chosen.length > 0 ? chosen : names) {
    console.log(`\n## ${name}\n\n${await parts[name](trial)}`);
  }
}

void new Command("npm run bench --")
  .description("Measures Benchbook itself, and prints Markdown. Run it on a quiet machine.")
  .addArgument(new Argument("[parts...]", "all, if none is named").choices(names))
  .option("--trial", "speed and class only: tiny counts, to see that it works")
  .action(bench)
  .parseAsync();
