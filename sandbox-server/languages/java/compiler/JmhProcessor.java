package benchbook.compiler;

import benchbook.compiler.InMemoryDestination.Listener;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.openjdk.jmh.generators.annotations.APGeneratorDestinaton;
import org.openjdk.jmh.generators.annotations.APGeneratorSource;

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
        if (!round.processingOver()) {
            APGeneratorDestinaton javac = new APGeneratorDestinaton(round, processingEnv);
            output.generate(
                    new APGeneratorSource(round, processingEnv),
                    either(javac::printError, javac::printError),
                    either(javac::printWarning, javac::printWarning));
        }
        return true;
    }

    /** JMH's own destination places a complaint at its element, and must not be given a null one. */
    private static Listener either(Listener placed, Consumer<String> unplaced) {
        return (message, element) -> {
            if (element == null) {
                unplaced.accept(message);
            } else {
                placed.hear(message, element);
            }
        };
    }
}
