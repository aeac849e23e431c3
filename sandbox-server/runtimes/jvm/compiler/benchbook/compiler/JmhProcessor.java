package benchbook.compiler;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.openjdk.jmh.generators.annotations.APGeneratorDestinaton;
import org.openjdk.jmh.generators.annotations.APGeneratorSource;
import org.openjdk.jmh.generators.core.BenchmarkGenerator;
import org.openjdk.jmh.generators.core.GeneratorDestination;
import org.openjdk.jmh.generators.core.GeneratorSource;

/** Runs JMH's generator as its own processor does, but keeps the output so that the editor need not compile it. */
final class JmhProcessor extends AbstractProcessor {
    private final JmhOutput output;

    JmhProcessor(JmhOutput output) {
        this.output = output;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("org.openjdk.jmh.annotations.*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (round.processingOver()) {
            return true;
        }
        GeneratorSource source = new APGeneratorSource(round, processingEnv);
        GeneratorDestination destination = new APGeneratorDestinaton(round, processingEnv) {
            @Override
            public Writer newClass(String className, String originatingClassName) {
                return output.newClass(className);
            }

            @Override
            public OutputStream newResource(String path) {
                return output.resource(path);
            }

            @Override
            public InputStream getResource(String path) {
                return InputStream.nullInputStream();
            }
        };
        BenchmarkGenerator generator = new BenchmarkGenerator();
        generator.generate(source, destination);
        generator.complete(source, destination);
        return true;
    }
}
