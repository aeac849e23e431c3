import { disposable, stored } from "../storage/stored";

const kept = stored("browser", 1, (value): value is string => typeof value === "string", disposable);

/** Tells this browser from the others behind its address, so that they can take turns. It says nothing of the reader. */
export function browserId(): string {
  // `crypto.randomUUID` does not exist on plain HTTP.
  const id =
    kept.read() ?? [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
  if (id !== kept.read()) kept.write(id);
  return id;
}
