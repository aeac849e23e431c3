/** A program to start under limits. It is plain data, so that two commands can be compared. */
export interface Command {
  /** An absolute path, inside one of the mounts. */
  program: string;
  /** Relative paths name files in the scratch folder, which is the working directory. */
  args: string[];
  /** The whole environment: nothing is inherited. */
  environment: Record<string, string>;
  /** Host files and folders that the process may read, each at its own path. It sees no others. */
  mounts: string[];
}

export interface Exit {
  code: number | null;
  /** The name of the signal that ended it, such as `SIGSEGV`. */
  signal: string | null;
}
