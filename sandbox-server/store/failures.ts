import { getSystemErrorMap } from "node:util";
import { Refusal } from "../admission/refusal";

/** What a reader may be told of a failure. It names no path: its `cause` is for the log. */
class StoreFailure extends Refusal {
  constructor(
    statusCode: number,
    message: string,
    override readonly cause: unknown,
  ) {
    super(statusCode, message);
  }
}

export class StoreLocked extends Refusal {
  constructor() {
    super(503, "The store of links and rooms is locked by another process. Try again in a few seconds.", 2);
  }
}

export function cannotOpen(error: unknown): Refusal {
  const { errno, message } = error as NodeJS.ErrnoException;
  // The system's own message holds the path.
  const reason = errno ? `The system says: ${getSystemErrorMap().get(errno)?.[1]}.` : message;
  return new StoreFailure(503, `The store of links and rooms cannot be opened. ${reason}`, error);
}

export const readOnly = (error: unknown): Refusal =>
  new StoreFailure(507, "This server's store is read-only, so nothing was saved.", error);

export const diskFull = (error: unknown): Refusal =>
  new StoreFailure(507, "This server's disk is full or cannot be written, so nothing was saved.", error);

export const storeFull = (limit: string): Refusal =>
  new StoreFailure(
    507,
    `This server's store is full, so nothing was saved. Its limit is ${limit}, which its operator can raise with --max-data-mb.`,
    new Error("The store has reached --max-data-mb."),
  );
