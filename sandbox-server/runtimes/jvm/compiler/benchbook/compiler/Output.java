package benchbook.compiler;

import java.util.List;

/** The answer to a command, as compiler-output.ts reads it. What does not apply is null. */
record Output(
        List<Problem> diagnostics,
        String base64Jar,
        String mainClass,
        List<BenchmarkEntry> benchmarks,
        List<String> hints,
        List<String> declarationOrder) {

    static Output onlyProblems(List<Problem> problems) {
        return new Output(problems, null, null, null, null, null);
    }

    record Problem(int line, int column, String severity, String message) {
        boolean isError() {
            return severity.equals("error");
        }
    }
}
