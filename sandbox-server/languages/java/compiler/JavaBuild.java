package benchbook.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One source on its way to a jar: parse it, complete it, compile it, then compile what JMH generated for it. */
final class JavaBuild {
    private static final String WARNINGS = "-Xlint:cast,deprecation,divzero,empty,fallthrough,finally,removal,unchecked";
    private static final String VECTOR_MODULE = "jdk.incubator.vector";
    private static final String GAVE_UP = "The Java compiler gave up on this source. Is it nested very deeply?";

    private final Javac javac;
    private final List<String> imports;
    private final LanguageCompiler.Submission submission;
    private final List<ReaderFile> files;
    private final ClassesInMemory classes;
    private final JmhOutput jmh = new JmhOutput();
    private final List<Output.Problem> problems = new ArrayList<>();
    /** One for each file. */
    private final List<Outline> outlines = new ArrayList<>();

    JavaBuild(LanguageCompiler.Settings settings, LanguageCompiler.Submission submission) throws IOException {
        javac = settings.javac();
        imports = settings.imports();
        this.submission = submission;
        files = submission.files();
        classes = javac.newClasses(submission.classPath());
    }

    Output check() throws IOException {
        compileReaders();
        return Output.onlyProblems(problems);
    }

    Output compile() throws IOException {
        if (!compileReaders()) {
            return Output.onlyProblems(problems);
        }
        problems.addAll(jmh.compile(javac, classes, options("-proc:none")));
        String mainClass = outlines.stream()
                .filter(each -> each.mainClass != null)
                .map(each -> (getsOurPackage(each) ? ReaderFile.PACKAGE_NAME + "." : "") + each.mainClass)
                .findFirst()
                .orElse(null);
        List<String> order = outlines.stream().flatMap(each -> each.declarationOrder.stream()).toList();
        return Output.of(problems, classes, mainClass, jmh, order);
    }

    private boolean compileReaders() throws IOException {
        try {
            for (ReaderFile file : files) {
                JavacTask task = task(List.of(file), List.of("-proc:none"));
                CompilationUnitTree unit = task.parse().iterator().next();
                outlines.add(new Outline(unit, Trees.instance(task).getSourcePositions(), file.name("")));
            }
            if (hasErrors()) {
                return false;
            }
            problems.clear();
            JavacTask task = task(files.stream().map(this::completed).toList(), options("-g", WARNINGS));
            task.setProcessors(hasBenchmarks() ? List.of(new JmhProcessor(jmh)) : List.of());
            if (!task.call() && !hasErrors()) {
                giveUp();
            }
        } catch (IllegalStateException | StackOverflowError crashed) {
            giveUp();
        }
        if (!hasErrors()) {
            problems.addAll(jmh.examine(classes.all(), submission));
        }
        return !hasErrors();
    }

    /** Adds the package and the imports that a pasted class lacks. */
    private ReaderFile completed(ReaderFile file) {
        Outline outline = outlines.get(file.index());
        StringBuilder supplied = new StringBuilder(getsOurPackage(outline) ? ReaderFile.PACKAGE : "");
        // Beside a wildcard such as java.awt.*, ours from the JDK would make the reader's names ambiguous.
        boolean hasForeignWildcard = outline.imports.stream()
                .anyMatch(name -> name.endsWith(".*") && !name.startsWith("org.openjdk.jmh.") && !isOursFromJdk(name));
        imports.stream()
                .filter(name -> !(hasForeignWildcard && isOursFromJdk(name)))
                .forEach(name -> supplied.append("import ").append(name).append(';'));
        return file.inserting(outline.packageEnd, supplied.toString());
    }

    private boolean getsOurPackage(Outline outline) {
        return hasBenchmarks() && outline.packageEnd == 0;
    }

    private boolean isOursFromJdk(String name) {
        return name.startsWith("java.") && imports.contains(name);
    }

    private JavacTask task(List<ReaderFile> inputs, List<String> options) {
        List<JavaFileObject> sources = inputs.stream().map(file -> Javac.source(file.name(".java"), file.completed())).toList();
        return javac.task(sources, options, classes, diagnostic -> {
            if (diagnostic.getKind() != Diagnostic.Kind.NOTE) {
                int index = diagnostic.getSource() == null ? 0 : Math.max(0, sources.indexOf(diagnostic.getSource()));
                problems.add(locate(diagnostic, inputs.get(index)));
            }
        });
    }

    private List<String> options(String... own) {
        List<String> options = new ArrayList<>(List.of(own));
        if (outlines.stream().flatMap(each -> each.imports.stream()).anyMatch(name -> name.startsWith(VECTOR_MODULE))) {
            options.add("--add-modules=" + VECTOR_MODULE);
        }
        return options;
    }

    /** Places a diagnostic in the text that the reader sees. Javac's own columns count a tab as eight. */
    private static Output.Problem locate(Diagnostic<? extends JavaFileObject> diagnostic, ReaderFile file) {
        String message = String.valueOf(diagnostic.getCode()).contains("should.not.have.package.declaration")
                ? "JMH needs a class around the benchmark methods, such as: public class MyBenchmark { ... }"
                : diagnostic.getMessage(Locale.ROOT);
        String severity = diagnostic.getKind() == Diagnostic.Kind.ERROR ? "error" : "warning";
        return file.problemAt((int) Math.max(0, diagnostic.getPosition()), severity, message);
    }

    private void giveUp() {
        problems.add(files.get(0).problemAt(0, "error", GAVE_UP));
    }

    private boolean hasBenchmarks() {
        return outlines.stream().anyMatch(outline -> outline.hasBenchmarks);
    }

    private boolean hasErrors() {
        return problems.stream().anyMatch(Output.Problem::isError);
    }
}
