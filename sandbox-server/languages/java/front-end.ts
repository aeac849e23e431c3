import type { FrontEnd } from "../../runtimes/jvm/front-end";

/** Each JDK compiles with its own javac, so that its bytecode and its errors are really its own. */
export const frontEnd: FrontEnd = { compilerClass: "JavacCompiler", libraries: [] };
