package benchbook.compiler;

import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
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
        if (round.processingOver()) {
            return true;
        }
        // JMH's own destination places a complaint at its element, and must not be given a null one.
        APGeneratorDestinaton javac = new APGeneratorDestinaton(round, processingEnv);
        for (JmhOutput.Complaint complaint : output.generate(new APGeneratorSource(round, processingEnv))) {
            if (complaint.element() == null) {
                processingEnv.getMessager().printMessage(complaint.kind(), complaint.message());
            } else if (complaint.kind() == Diagnostic.Kind.ERROR) {
                javac.printError(complaint.message(), complaint.element());
            } else {
                javac.printWarning(complaint.message(), complaint.element());
            }
        }
        return true;
    }
}
