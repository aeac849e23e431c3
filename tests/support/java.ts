import type { RunRequest } from "../../src/core/request";

/** A Java request whose source is a state class around these members. The members start on line 1. */
export const javaBenchmark = (members: string, more: Partial<RunRequest> = {}): RunRequest => ({
  language: "java",
  preset: "smoke",
  source: `@State(Scope.Thread) @BenchmarkMode(Mode.AverageTime) public class Sample { ${members} }`,
  ...more,
});

/** A Java request whose source is a program with these statements. They start on line 1. */
export const javaProgram = (statements: string, members = ""): RunRequest => ({
  language: "java",
  source: `public class Program { public static void main(String[] args) throws Exception { ${statements} } ${members} }`,
});

/** Java statements that reach the descriptor which carries the results, as `channel`. */
export const openChannel = `
  var byNumber = FileDescriptor.class.getDeclaredConstructor(int.class);
  byNumber.setAccessible(true);
  var channel = new FileOutputStream(byNumber.newInstance(3));`;
