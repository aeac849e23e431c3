import { pino, stdTimeFunctions } from "pino";

const MAX_UNREAD_BYTES = 4 * 2 ** 20;

/** One JSON object a line, on stderr. It never gets a source, a key or a run's id: an id is the right to read and stop. */
export const log = pino(
  { timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  {
    // Waiting for a pipe that nobody reads would stop the server, and even keep it from hearing SIGTERM.
    write(line) {
      if (process.stderr.writableLength < MAX_UNREAD_BYTES) process.stderr.write(line);
    },
  },
);
