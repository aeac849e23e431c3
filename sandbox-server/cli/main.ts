import { runProgram } from "./program";

/** Exiting drops whatever a pipe has not yet taken. */
function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}

const streams = [process.stdout, process.stderr];
for (const stream of streams) {
  // A reader such as `head` may leave early, which is no failure of ours.
  stream.on("error", ({ code }: NodeJS.ErrnoException) => code === "EPIPE" || process.exit(1));
}
void runProgram(process.argv.slice(2))
  .then(() => Promise.all(streams.map(flush)))
  .then(() => process.exit());
