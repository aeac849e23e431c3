package benchbook.harness;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives the JIT JMH's inlining hints. A forked JMH passes them at start, which is too early for a spare. */
final class CompilerDirectives {
    private CompilerDirectives() {}

    static void add(String json) throws IOException, ReflectiveOperationException {
        Path file = Files.writeString(Path.of("directives.json"), json);
        String answer = diagnosticCommand("Compiler.directives_add directives.json");
        Files.delete(file);
        // Without its hints a benchmark would still run, and measure something else.
        if (!answer.contains("directives added")) {
            throw new IllegalStateException("The JVM refused JMH's compiler hints: " + answer);
        }
    }

    /** The public way, through the platform's MBean server, would add a tenth of a second to every start. */
    static String diagnosticCommand(String command) throws ReflectiveOperationException {
        Class.forName("com.sun.management.internal.PlatformMBeanProviderImpl");
        Class<?> type = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
        Method instance = type.getDeclaredMethod("getDiagnosticCommandMBean");
        Method execute = type.getDeclaredMethod("executeDiagnosticCommand", String.class);
        instance.setAccessible(true);
        execute.setAccessible(true);
        return (String) execute.invoke(instance.invoke(null), command);
    }
}
