package benchbook.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** One source on its way to a jar: parse it, complete it, compile it, then compile what JMH generated for it. */
final class JavaBuild {
    private static final String WARNINGS = "-Xlint:cast,deprecation,divzero,empty,fallthrough,finally,removal,unchecked";
    private static final String VECTOR_MODULE = "jdk.incubator.vector";

    private final Javac javac;
    private final ClassesInMemory classes;
    private final JmhOutput jmh = new JmhOutput();
    private final List<Output.Problem> problems = new ArrayList<>();
    private final List<String> modules = new ArrayList<>();
    private Outline outline;

    private JavaBuild(Javac javac) {
        this.javac = javac;
        classes = javac.newClasses();
    }

    static Output check(Javac javac, String text) throws IOException {
        JavaBuild build = new JavaBuild(javac);
        build.compileReaders(text);
        return Output.onlyProblems(build.problems);
    }

    static Output compile(Javac javac, String text) throws IOException {
        JavaBuild build = new JavaBuild(javac);
        if (!build.compileReaders(text)) {
            return Output.onlyProblems(build.problems);
        }
        build.problems.addAll(build.jmh.compile(javac, build.classes, build.options("-proc:none")));
        return Output.of(build.problems, build.classes, build.outline.mainClass, build.jmh, build.outline.declarationOrder);
    }

    private boolean compileReaders(String text) throws IOException {
        try {
            ReaderSource asTyped = new ReaderSource(text);
            parse(asTyped);
            if (hasErrors()) {
                return false;
            }
            problems.clear();
            if (outline.imports.stream().anyMatch(name -> name.startsWith(VECTOR_MODULE))) {
                modules.add("--add-modules=" + VECTOR_MODULE);
            }
            ReaderSource source = asTyped.completed(outline);
            JavacTask task = javac.task(List.of(source.file()), options("-g", WARNINGS), classes, collect(source));
            task.setProcessors(outline.hasBenchmarks ? List.of(new JmhProcessor(jmh)) : List.of());
            if (!task.call() && !hasErrors()) {
                giveUp();
            }
        } catch (IllegalStateException | StackOverflowError crashed) {
            giveUp();
        }
        return !hasErrors();
    }

    private void parse(ReaderSource source) throws IOException {
        JavacTask task = javac.task(List.of(source.file()), List.of("-proc:none"), classes, collect(source));
        CompilationUnitTree unit = task.parse().iterator().next();
        outline = new Outline(unit, Trees.instance(task).getSourcePositions());
    }

    private List<String> options(String... own) {
        List<String> options = new ArrayList<>(List.of(own));
        options.addAll(modules);
        return options;
    }

    private DiagnosticListener<JavaFileObject> collect(ReaderSource source) {
        return diagnostic -> {
            if (diagnostic.getKind() != Diagnostic.Kind.NOTE) {
                problems.add(source.locate(diagnostic));
            }
        };
    }

    private void giveUp() {
        problems.add(new Output.Problem(1, 1, "error", "The Java compiler gave up on this source. Is it nested very deeply?"));
    }

    private boolean hasErrors() {
        return problems.stream().anyMatch(Output.Problem::isError);
    }
}
