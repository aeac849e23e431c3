import type { Installable } from "../../src/core/languages";

/** `dotnet-10` is the whole SDK, since its Roslyn compiles for every .NET runtime and for Mono. */
export type ToolId = Installable | "bubblewrap";

export interface Toolchain {
  /** A JDK's home; the folder that holds `dotnet` and `shared/`; Mono's or bubblewrap's prefix. */
  home: string;
  /** `java`, `dotnet`, `mono` or `bwrap`. For a language's own compiler, this and `home` are the folder of its jars. */
  program: string;
  /** The exact version. For .NET it is the runtime's, the name of its folder under `shared/`. */
  version: string;
  /** All that a jail must see to run it: its own files, the loader and the shared libraries that it needs. */
  mounts: string[];
}

export type Progress = (message: string) => void;
