package benchbook.compiler;

import java.io.IOException;
import java.util.List;

/** The answer to a command, as compiler-output.ts reads it. What does not apply is null. */
record Output(
        List<Problem> diagnostics,
        String base64Jar,
        String mainClass,
        List<BenchmarkEntry> benchmarks,
        List<String> hints,
        List<String> declarationOrder) {

    static Output of(List<Problem> problems, ClassesInMemory classes, String mainClass, JmhOutput jmh, List<String> order)
            throws IOException {
        if (problems.stream().anyMatch(Problem::isError)) {
            return onlyProblems(problems);
        }
        List<BenchmarkEntry> benchmarks = jmh.benchmarks().stream().map(BenchmarkEntry::of).toList();
        return new Output(problems, Jar.encode(classes.all()), mainClass, benchmarks, jmh.hints(), order);
    }

    static Output onlyProblems(List<Problem> problems) {
        return new Output(problems, null, null, null, null, null);
    }

    /** {@code file} is null for the main file. */
    record Problem(String file, int line, int column, String severity, String message) {
        private static final int MAX_MESSAGE_LENGTH = 2000;

        Problem {
            message = message.substring(0, Math.min(message.length(), MAX_MESSAGE_LENGTH));
        }

        boolean isError() {
            return severity.equals("error");
        }
    }
}
