import { descendantsOf, readProc } from "../../sandbox-server/jail/process-tree";

export const stateOf = (pid: number) => /^State:\s+(\w)/m.exec(readProc(`${pid}/status`))?.[1] ?? "gone";
export const parentOf = (pid: number) => Number(/^PPid:\s+(\d+)/m.exec(readProc(`${pid}/status`))[1]);
export const isAlive = (pid: number) => !["gone", "Z", "X"].includes(stateOf(pid));

/** The JVMs below this process that run a jar of this name. */
export const jvms = (jar: string) =>
  descendantsOf(process.pid).filter(
    (pid) =>
      readProc(`${pid}/comm`) === "java\n" &&
      readProc(`${pid}/cmdline`).split("\0-jar\0")[1]?.split("\0")[0]?.endsWith(jar),
  );
