const BLACKHOLE = "org/openjdk/jmh/infra/Blackhole";

export interface Hints {
  /** For the JVM's command line. They are the same for most sources, so a spare process can have them. */
  options: string[];
  /** The inlining hints, which name the reader's methods, as compiler directives for a running JVM. */
  directives: string;
}

/** What a forked JMH would put in its file of compiler commands. `lines` are those that its generator wrote. */
export function hintsFor(lines: string[], flags: string[]): Hints {
  const lastOf = (prefix: string): string[] =>
    flags.filter((flag) => flag.startsWith(prefix)).map((flag) => flag.slice(prefix.length));
  const blackhole = lastOf("-Djmh.blackhole.mode=").at(-1) ?? "COMPILER";
  const commands = [
    `inline,${BLACKHOLE}.consume`,
    `dontinline,${BLACKHOLE}.consumeCPU`,
    ...(blackhole === "FULL_DONTINLINE" ? [`dontinline,${BLACKHOLE}.consumeFull`] : []),
    ...lines,
    // A directive's inlining list hides all such commands on the command line.
    ...lastOf("-XX:CompileCommand="),
  ].map((line) => {
    const [command = "", method = ""] = line.split(",");
    return { command, method };
  });

  const inline = commands
    .filter(({ command }) => ["inline", "dontinline", "exclude"].includes(command))
    // The first match decides, so a method's own hint goes before its class's.
    .sort((a, b) => Number(a.method.includes("*")) - Number(b.method.includes("*")))
    .map(({ command, method }) => `${command === "inline" ? "+" : "-"}${method}`);

  const options = [
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:CompileCommand=quiet",
    // Both or neither: with the property alone, consume() is empty and the JIT deletes the measured work.
    ...(blackhole === "COMPILER"
      ? ["-DcompilerBlackholesEnabled=true", `-XX:CompileCommand=blackhole,${BLACKHOLE}.consumeCompiler`]
      : []),
    ...commands
      .filter(({ command }) => ["exclude", "compileonly", "print"].includes(command))
      .map(({ command, method }) => `-XX:CompileCommand=${command},${method}`),
  ];
  return { options, directives: JSON.stringify([{ match: "*.*", inline }]) };
}
