import { knobSettings, knobsOf, type Knobs } from "../../../src/core/knobs";
import type { RuntimeId } from "../../../src/core/runtimes";
import type { Command, Exit } from "../../jail/command";
import type { Limits } from "../../limits";
import type { Launch } from "../../runner/adapter";
import type { Failure } from "../../runner/guest-messages";
import type { BuiltJdk } from "./build";
import { hintsFor } from "./hints";
import { javaCommand } from "./java-command";
import { chooseOptions, type JvmOptions } from "./options";

/** Compiled code, with where and how it is to run. */
export interface CompiledCode {
  runtime: RuntimeId;
  built: BuiltJdk;
  limits: Limits;
  coreCount: number;
  knobs: Knobs;
  base64Jar: string;
  /** The lines of JMH's compiler hints. */
  hints: string[];
  /** Jars that the code needs beside JMH. */
  libraries: string[];
  /** Options that the source needs without asking. */
  impliedOptions: string[];
}

/** The command of a launch that asks for nothing special, which is what spares are started with. */
export function usualCommand(built: BuiltJdk, limits: Limits): Command {
  const { flags } = chooseOptions([], [], limits);
  return javaCommand(built, "harness", { options: [...hintsFor([], flags).options, ...flags] });
}

/** `forkOptions` are the source's own, and `task` tells the harness what to run. */
export function launchOf(
  code: CompiledCode,
  forkOptions: string[],
  task: string[],
): JvmOptions & { launch: Launch } {
  const { built, runtime, knobs, limits, libraries } = code;
  const governed = new Set(
    knobsOf(runtime).flatMap(({ id, values }) =>
      id in knobs ? Object.values(values).flat().map(nameOf) : [],
    ),
  );
  const asked = [...code.impliedOptions, ...forkOptions.filter((option) => !governed.has(nameOf(option)))];
  const chosen = chooseOptions(asked, knobSettings(runtime, knobs), limits);
  const hints = hintsFor(code.hints, chosen.flags);
  const hasOwnOptions = asked.length > 0 || Object.keys(knobs).length > 0;
  const launch: Launch = {
    command: javaCommand(built, "harness", {
      options: [...hints.options, ...chosen.flags],
      mounts: libraries,
    }),
    opening: [
      ...libraries.map((jar) => ["library", jar]),
      ["load", code.base64Jar],
      ["directives", hints.directives],
      task,
    ],
    explainExit: (exit, lastOutput) => explainExit(exit, lastOutput, hasOwnOptions),
  };
  return { ...chosen, launch };
}

/** `-XX:+Name` and `-XX:Name=1` both set `Name`. */
const nameOf = (option: string): string => option.replace(/^-XX:[+-]?|=.*/gs, "");

function explainExit(exit: Exit, lastOutput: string, hasOwnOptions: boolean): Failure | undefined {
  if (/Cannot create \w+ thread|Failed to start thread.*EAGAIN/.test(lastOutput))
    return { limit: "processes", message: "" };
  // The JVM survives neither of the others, but a program may print their words and end well.
  if (exit.code === 0) return undefined;
  if (
    /There is insufficient memory for the Java Runtime|Terminating due to java.lang.OutOfMemoryError/.test(
      lastOutput,
    )
  ) {
    return { limit: "memory", message: "The JVM itself could get no more." };
  }
  if (
    hasOwnOptions &&
    /Could not create the Java Virtual Machine|during initialization of/.test(lastOutput)
  ) {
    return { message: `The JVM does not start with these options.\n${lastOutput.trim().slice(0, 1000)}` };
  }
  return undefined;
}
