package benchbook.compiler;

import java.io.IOException;

/** The JDK's own javac, which runs JMH's generator as it compiles. */
record JavacCompiler(LanguageCompiler.Settings settings) implements LanguageCompiler {
    @Override
    public Output check(Submission submission) throws IOException {
        return new JavaBuild(settings, submission).check();
    }

    @Override
    public Output compile(Submission submission) throws IOException {
        return new JavaBuild(settings, submission).compile();
    }
}
