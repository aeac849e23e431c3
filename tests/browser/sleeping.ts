/** A C# benchmark whose methods sleep for so many milliseconds. A busy machine hardly changes their times. */
export function sleeping(methods: Record<string, number>): string {
  const lines = Object.entries(methods).map(
    ([name, milliseconds]) => `    [Benchmark] public void ${name}() => Thread.Sleep(${milliseconds});`,
  );
  return ["public class Race", "{", ...lines, "}"].join("\n");
}

/** The figure of a sentence such as "Work is 4.1 times faster than before", given its words around the figure. */
export function timesIn(text: string, subject: string, rest: string): number {
  return Number(new RegExp(`${subject} is ([\\d.]+) times ${rest}`).exec(text)?.[1]);
}
