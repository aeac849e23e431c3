import type { FrontEnd } from "../../runtimes/jvm/front-end";

export const frontEnd: FrontEnd = {
  compilerClass: "ScalaCompiler",
  libraries: ["scala-library.jar", "scala3-library_3.jar"],
};
