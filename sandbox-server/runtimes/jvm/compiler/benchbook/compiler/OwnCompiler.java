package benchbook.compiler;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.generators.reflection.RFGeneratorSource;

/** Runs JMH's generator on compiled Scala. It loads the reader's classes, and an enum's initialiser may run. */
final class ReflectedBuild {
    private ReflectedBuild() {}

    static Output complete(Javac javac, String classPath, String text, Map<String, byte[]> compiled)
            throws IOException, ClassNotFoundException {
        ScalaSource source = new ScalaSource(text);
        ScalaComplaints complaints = new ScalaComplaints(source);
        List<Class<?>> types = load(compiled, classPath);
        RFGeneratorSource reflected = new RFGeneratorSource();
        types.forEach(type -> reflected.processClasses(type));
        JmhOutput jmh = new JmhOutput();
        jmh.generate(reflected, complaints::error, complaints::warning);

        ClassesInMemory classes = javac.newClasses();
        classes.add(compiled);
        if (complaints.problems.stream().noneMatch(Output.Problem::isError)) {
            complaints.problems.addAll(jmh.compile(javac, classes, List.of("-proc:none")));
        }
        String mainClass = types.stream().filter(ReflectedBuild::hasMain).map(Class::getName).findFirst().orElse(null);
        return Output.of(complaints.problems, classes, mainClass, jmh, source.declarationOrder());
    }

    private static List<Class<?>> load(Map<String, byte[]> compiled, String classPath)
            throws IOException, ClassNotFoundException {
        List<URL> jars = new ArrayList<>();
        for (String jar : classPath.split(File.pathSeparator)) {
            jars.add(Path.of(jar).toUri().toURL());
        }
        ClassLoader loader = new URLClassLoader(jars.toArray(URL[]::new)) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = compiled.get(name);
                return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
        // JMH looks up the types of fields and parameters through it.
        Thread.currentThread().setContextClassLoader(loader);
        List<Class<?>> types = new ArrayList<>();
        for (String name : compiled.keySet()) {
            types.add(loader.loadClass(name));
        }
        return types;
    }

    private static boolean hasMain(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals("main") && Modifier.isStatic(method.getModifiers()))
                .anyMatch(method -> Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}));
    }
}
