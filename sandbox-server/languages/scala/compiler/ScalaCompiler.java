package benchbook.compiler;

import dotty.tools.dotc.interfaces.CompilerCallback;
import dotty.tools.dotc.interfaces.Diagnostic;
import dotty.tools.dotc.interfaces.SimpleReporter;
import dotty.tools.dotc.interfaces.SourcePosition;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The Scala 3 compiler, loaded once from the folder of its jars. */
final class ScalaCompiler {
    /** Later ones hide earlier ones, and the reader's own imports hide them all. */
    private static final String IMPORTS = "java.util.concurrent,java.lang,scala,scala.Predef,"
            + "org.openjdk.jmh.annotations,org.openjdk.jmh.infra,benchbook.chart";
    /** What runs a macro. Without it no source can run code in this process, which serves every reader. */
    private static final String MACRO_INTERPRETER = "dotty.tools.dotc.quoted.Interpreter";
    private static final String NO_MACROS = "Macros are not available here: Scala cannot use one in the file that defines it.";
    private static final String GAVE_UP = "The Scala compiler gave up on this source. Is it nested very deeply?";
    private static final Path CLASSES = Path.of("classes");

    private final Path jarFolder;
    private final String classPath;
    private final Method process;

    ScalaCompiler(Path jarFolder, String classPath) throws IOException, ReflectiveOperationException {
        this.jarFolder = jarFolder;
        this.classPath = classPath;
        List<URL> jars = new ArrayList<>();
        for (File jar : jarFolder.toFile().listFiles((folder, name) -> name.endsWith(".jar"))) {
            jars.add(jar.toURI().toURL());
        }
        ClassLoader loader = new URLClassLoader(jars.toArray(URL[]::new)) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (name.equals(MACRO_INTERPRETER)) {
                    throw new ClassNotFoundException(name);
                }
                return super.findClass(name);
            }
        };
        process = loader.loadClass("dotty.tools.dotc.Main")
                .getMethod("process", String[].class, SimpleReporter.class, CompilerCallback.class);
    }

    Output check(String text) throws IOException, IllegalAccessException {
        return Output.onlyProblems(run(new ScalaSource(text), "-Ystop-before:genBCode"));
    }

    /** Gives the reader's classes alone. ReflectedBuild adds JMH's. */
    Output compile(String text) throws IOException, IllegalAccessException {
        Files.createDirectories(CLASSES);
        List<Output.Problem> problems = run(new ScalaSource(text), "-d", CLASSES.toString());
        Map<String, byte[]> classes = takeClasses();
        String jar = problems.stream().anyMatch(Output.Problem::isError) ? null : Jar.encode(classes);
        return new Output(problems, jar, null, null, null, null);
    }

    private List<Output.Problem> run(ScalaSource source, String... options) throws IOException, IllegalAccessException {
        Files.writeString(Path.of(ScalaSource.FILE_NAME), source.completed());
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-classpath", classPath, "-Yimports:" + IMPORTS, "-color:never", "-deprecation"));
        arguments.addAll(List.of("-encoding", "UTF-8", ScalaSource.FILE_NAME));
        List<Output.Problem> problems = new ArrayList<>();
        SimpleReporter reporter = diagnostic -> {
            // Warnings with no place are summaries, such as "1 error found".
            boolean isPlacedWarning = diagnostic.level() == Diagnostic.WARNING && diagnostic.position().isPresent();
            if (diagnostic.level() == Diagnostic.ERROR || isPlacedWarning) {
                problems.add(locate(diagnostic, source));
            }
        };
        try {
            process.invoke(null, arguments.toArray(String[]::new), reporter, null);
        } catch (InvocationTargetException crashed) {
            boolean isMacro = crashed.getCause() instanceof NoClassDefFoundError;
            problems.add(source.problemAt(0, "error", isMacro ? NO_MACROS : GAVE_UP));
        }
        return problems;
    }

    private Output.Problem locate(Diagnostic diagnostic, ScalaSource source) {
        int offset = diagnostic.position()
                .filter(position -> position.source().name().equals(ScalaSource.FILE_NAME))
                .map(SourcePosition::point)
                .orElse(0);
        String severity = diagnostic.level() == Diagnostic.ERROR ? "error" : "warning";
        return source.problemAt(offset, severity, diagnostic.message().replace(jarFolder + File.separator, ""));
    }

    /** Leaves nothing behind for the next reader. */
    private static Map<String, byte[]> takeClasses() throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(CLASSES)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                String name = CLASSES.relativize(file).toString().replace(File.separatorChar, '.');
                if (name.endsWith(".class") && Files.isRegularFile(file)) {
                    classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file));
                }
                Files.delete(file);
            }
        }
        return classes;
    }
}
