package benchbook.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** The reader's text with the package and imports that a pasted class lacks. No line is added or moved. */
final class ReaderSource {
    /** Failures.java knows the reader's frames by this name. */
    static final String FILE_NAME = "Main.java";

    private static final List<String> HARNESS_PACKAGES =
            List.of("org.openjdk.jmh.annotations", "org.openjdk.jmh.infra", "benchbook.chart");
    private static final List<String> JDK_PACKAGES = List.of(
            "java.io", "java.math", "java.nio", "java.nio.channels", "java.nio.charset", "java.nio.file", "java.time",
            "java.util", "java.util.concurrent", "java.util.concurrent.atomic", "java.util.concurrent.locks",
            "java.util.function", "java.util.regex", "java.util.stream");

    private final String text;
    private final int insertAt;
    private final String inserted;

    /** The text as it is. */
    ReaderSource(String text) {
        this(text, 0, "");
    }

    private ReaderSource(String text, int insertAt, String inserted) {
        this.text = text;
        this.insertAt = insertAt;
        this.inserted = inserted;
    }

    ReaderSource completed(Outline outline) {
        // JMH refuses the default package.
        StringBuilder supplied = new StringBuilder(outline.hasBenchmarks && outline.packageEnd == 0 ? "package bench;" : "");
        List<String> packages = new ArrayList<>(HARNESS_PACKAGES);
        // Beside a wildcard such as java.awt.*, ours would make the reader's names ambiguous.
        if (outline.imports.stream().noneMatch(ReaderSource::isForeignWildcard)) {
            packages.addAll(JDK_PACKAGES);
        }
        packages.forEach(name -> supplied.append("import ").append(name).append(".*;"));
        return new ReaderSource(text, outline.packageEnd, supplied.toString());
    }

    private static boolean isForeignWildcard(String name) {
        return name.endsWith(".*")
                && !name.startsWith("org.openjdk.jmh.")
                && !JDK_PACKAGES.contains(name.substring(0, name.length() - 2));
    }

    JavaFileObject file() {
        return Javac.source(FILE_NAME, text.substring(0, insertAt) + inserted + text.substring(insertAt));
    }

    /** Places a diagnostic in the text that the reader sees. Javac's own columns count a tab as eight. */
    Output.Problem locate(Diagnostic<? extends JavaFileObject> diagnostic) {
        int offset = (int) Math.max(0, diagnostic.getPosition());
        offset = offset <= insertAt ? offset : Math.max(insertAt, offset - inserted.length());
        offset = Math.min(offset, text.length());
        int lineStart = Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1;
        int line = (int) Math.max(1, diagnostic.getLineNumber());
        return problem(line, offset - lineStart + 1, diagnostic);
    }

    private static Output.Problem problem(int line, int column, Diagnostic<? extends JavaFileObject> diagnostic) {
        String message = String.valueOf(diagnostic.getCode()).contains("should.not.have.package.declaration")
                ? "JMH needs a class around the benchmark methods, such as: public class MyBenchmark { ... }"
                : diagnostic.getMessage(Locale.ROOT);
        String severity = diagnostic.getKind() == Diagnostic.Kind.ERROR ? "error" : "warning";
        return new Output.Problem(line, column, severity, message);
    }
}
