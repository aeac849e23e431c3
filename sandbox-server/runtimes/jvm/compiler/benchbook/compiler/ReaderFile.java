package benchbook.compiler;

import java.util.List;
import java.util.regex.Pattern;

/** The reader's Scala with the package that JMH insists on. No line is added or moved. */
final class ScalaSource {
    /** Failures.java knows the reader's frames by this name. */
    static final String FILE_NAME = "Main.scala";

    private static final String PACKAGE = "package bench;";
    private static final Pattern OWN_PACKAGE = Pattern.compile("(?m)^[ \\t]*+package\\s++(?!object\\b)");
    private static final Pattern DECLARATION = Pattern.compile("(?:\\b(?:class|object|def|var) ++|@Group\\(\")(\\w++)");

    private final String text;
    private final int insertAt;
    private final String inserted;

    ScalaSource(String text) {
        this.text = text;
        inserted = OWN_PACKAGE.matcher(text).find() ? "" : PACKAGE;
        // After the first line's indentation, which has a meaning.
        insertAt = text.length() - text.stripLeading().length();
    }

    String completed() {
        return text.substring(0, insertAt) + inserted + text.substring(insertAt);
    }

    /** Places a problem, given its offset in the completed text. */
    Output.Problem problemAt(int offset, String severity, String message) {
        return problem(offset <= insertAt ? offset : Math.max(insertAt, offset - inserted.length()), severity, message);
    }

    /** Places a problem at the declaration of a name. A class file does not say where that is. */
    Output.Problem problemWith(String name, String severity, String message) {
        int offset = DECLARATION.matcher(text).results()
                .filter(found -> found.group(1).equals(name))
                .mapToInt(found -> found.start(1))
                .findFirst()
                .orElse(0);
        return problem(offset, severity, message);
    }

    List<String> declarationOrder() {
        return DECLARATION.matcher(text).results().map(found -> found.group(1)).toList();
    }

    private Output.Problem problem(int offset, String severity, String message) {
        String before = text.substring(0, Math.min(offset, text.length()));
        int line = 1 + (int) before.chars().filter(character -> character == '\n').count();
        return new Output.Problem(line, before.length() - before.lastIndexOf('\n'), severity, message);
    }
}
