package benchbook.compiler;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A language's part of the compiler host, which finds it by name. Its constructor takes {@link Settings}. */
interface LanguageCompiler {
    /** {@code home} is where the language's compiler lies, and {@code imports} are the lines of its imports.txt. */
    record Settings(Javac javac, Path home, List<String> imports) {}

    /** The main file comes first. */
    record Submission(List<Path> classPath, List<ReaderFile> files) {}

    Output check(Submission submission) throws IOException, ReflectiveOperationException;

    Output compile(Submission submission) throws IOException, ReflectiveOperationException;
}
