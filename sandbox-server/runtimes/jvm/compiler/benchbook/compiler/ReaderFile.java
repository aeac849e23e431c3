package benchbook.compiler;

/** One of the reader's files, with what we insert for its compiler. No line is added or moved. */
record ReaderFile(int index, String path, String text, int insertAt, String inserted) {
    /** JMH refuses the default package. */
    static final String PACKAGE_NAME = "bench";
    static final String PACKAGE = "package " + PACKAGE_NAME + ";";

    ReaderFile inserting(int at, String supplied) {
        return new ReaderFile(index, path, text, at, supplied);
    }

    /** What its compiler calls it. A path is untrusted text, and Failures.java knows the main file by this name. */
    String name(String extension) {
        return (index == 0 ? "Main" : "File" + index) + extension;
    }

    String completed() {
        return text.substring(0, insertAt) + inserted + text.substring(insertAt);
    }

    /** Places an error at the first word of a line. */
    Output.Problem errorOnLine(int line, String message) {
        String words = text.lines().skip(line - 1).findFirst().orElse("");
        int column = words.length() - words.stripLeading().length() + 1;
        return new Output.Problem(index == 0 ? null : path, line, column, "error", message);
    }

    /** Places a problem in the text as typed, given its offset in the completed text. */
    Output.Problem problemAt(int offset, String severity, String message) {
        int asTyped = offset <= insertAt ? offset : Math.max(insertAt, offset - inserted.length());
        String[] lines = text.substring(0, Math.min(asTyped, text.length())).split("\\r\\n?|\\n", -1);
        int column = lines[lines.length - 1].length() + 1;
        return new Output.Problem(index == 0 ? null : path, lines.length, column, severity, message);
    }
}
