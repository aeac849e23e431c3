package benchbook.compiler;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.generators.core.ClassInfo;
import org.openjdk.jmh.generators.core.FieldInfo;
import org.openjdk.jmh.generators.core.MetadataInfo;
import org.openjdk.jmh.generators.core.MethodInfo;

/** Places what JMH's generator says about compiled Scala in its source. */
final class ScalaComplaints {
    final List<Output.Problem> problems = new ArrayList<>();

    private final ScalaSource source;

    ScalaComplaints(ScalaSource source) {
        this.source = source;
    }

    void error(String message, MetadataInfo element) {
        report("error", message, element);
    }

    void warning(String message, MetadataInfo element) {
        report("warning", message, element);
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
}
