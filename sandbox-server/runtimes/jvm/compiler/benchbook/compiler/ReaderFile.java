package benchbook.compiler;

/** One of the reader's files, with what we insert for its compiler. No line is added or moved. */
record ReaderFile(int index, String path, String text, int insertAt, String inserted) {
    /** JMH refuses the default package. */
    static final String PACKAGE = "package bench;";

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

    /** Where an offset in the completed text lies in the text as typed. */
    int asTyped(int offset) {
        return Math.min(text.length(), offset <= insertAt ? offset : Math.max(insertAt, offset - inserted.length()));
    }

    /** Places a problem, given its offset in the completed text. */
    Output.Problem problemAt(int offset, String severity, String message) {
        String before = text.substring(0, asTyped(offset));
        int line = 1 + (int) before.chars().filter(character -> character == '\n').count();
        return problem(line, before.length() - before.lastIndexOf('\n'), severity, message);
    }

    Output.Problem problem(int line, int column, String severity, String message) {
        return new Output.Problem(index == 0 ? null : path, line, column, severity, message);
    }
}
