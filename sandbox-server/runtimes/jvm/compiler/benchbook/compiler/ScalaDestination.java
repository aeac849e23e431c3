package benchbook.compiler;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.generators.core.ClassInfo;
import org.openjdk.jmh.generators.core.FieldInfo;
import org.openjdk.jmh.generators.core.GeneratorDestination;
import org.openjdk.jmh.generators.core.MetadataInfo;
import org.openjdk.jmh.generators.core.MethodInfo;

/** Takes what JMH's generator writes for compiled Scala, and places its complaints in the source. */
final class ScalaDestination implements GeneratorDestination {
    final JmhOutput jmh = new JmhOutput();
    final List<Output.Problem> problems = new ArrayList<>();

    private final ScalaSource source;

    ScalaDestination(ScalaSource source) {
        this.source = source;
    }

    private void report(String severity, String message, MetadataInfo element) {
        String name = element instanceof MethodInfo method ? method.getName()
                : element instanceof FieldInfo field ? field.getName()
                : element instanceof ClassInfo type ? lastPart(type.getQualifiedName())
                : "";
        String advice = message.contains("should not be final") ? " Put benchmarks in a class, not in an object." : "";
        Output.Problem problem = source.problemWith(name, severity, message + advice);
        // An object is two classes.
        if (!problems.contains(problem)) {
            problems.add(problem);
        }
    }

    /** The class of an object has a name that ends in a dollar sign. */
    private static String lastPart(String qualifiedName) {
        String[] parts = qualifiedName.split("[.$]");
        return parts[parts.length - 1];
    }

    @Override
    public Writer newClass(String className, String originatingClassName) {
        return jmh.newClass(className);
    }

    @Override
    public OutputStream newResource(String path) {
        return jmh.resource(path);
    }

    @Override
    public InputStream getResource(String path) {
        return InputStream.nullInputStream();
    }

    @Override
    public void printError(String message) {
        report("error", message, null);
    }

    @Override
    public void printError(String message, MetadataInfo element) {
        report("error", message, element);
    }

    @Override
    public void printError(String message, Throwable cause) {
        printError(message + " " + cause);
    }

    @Override
    public void printWarning(String message) {
        report("warning", message, null);
    }

    @Override
    public void printWarning(String message, MetadataInfo element) {
        report("warning", message, element);
    }

    @Override
    public void printWarning(String message, Throwable cause) {
        printWarning(message + " " + cause);
    }

    @Override
    public void printNote(String message) {}
}
