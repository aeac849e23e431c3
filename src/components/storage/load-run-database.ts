import { DATABASE } from "./database-name";

/** It comes with a library, which a reader who has run nothing does not need. */
export const loadRunDatabase = () => import("./run-database");

/** True also where the browser cannot tell. */
export async function mayHaveRunDatabase(): Promise<boolean> {
  return !indexedDB.databases || (await indexedDB.databases()).some(({ name }) => name === DATABASE);
}
