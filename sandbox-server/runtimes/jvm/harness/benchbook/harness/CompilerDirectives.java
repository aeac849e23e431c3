package benchbook.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives the JIT JMH's inlining hints. A forked JMH passes them at start, which is too early for a spare. */
final class CompilerDirectives {
    private CompilerDirectives() {}

    static void add(String json) throws IOException {
        Path file = Files.writeString(Path.of("directives.json"), json);
        String answer = DiagnosticCommand.run("Compiler.directives_add directives.json");
        Files.delete(file);
        // Without its hints a benchmark would still run, and measure something else.
        if (!answer.contains("directives added")) {
            throw new IllegalStateException("The JVM refused JMH's compiler hints: " + answer);
        }
    }
}
