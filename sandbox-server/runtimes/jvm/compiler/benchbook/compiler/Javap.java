package benchbook.compiler;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;

/** The JDK's own disassembler. It parses class files and never loads them. */
final class Javap {
    /** Keeps the answer within what the channel carries. */
    private static final int MAX_LENGTH = 6_000_000;

    private Javap() {}

    /** Lists the reader's classes, and none that JMH generated. */
    static String list(Map<String, byte[]> classes) throws IOException {
        ToolProvider javap = ToolProvider.findFirst("javap").orElseThrow();
        StringWriter listing = new StringWriter();
        Path file = Path.of("Listed.class");
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            if (!entry.getKey().contains(".jmh_generated.") && listing.getBuffer().length() < MAX_LENGTH) {
                Files.write(file, entry.getValue());
                javap.run(new PrintWriter(listing), new PrintWriter(Writer.nullWriter()), "-v", "-p", file.toString());
                Files.delete(file);
            }
        }
        return listing.getBuffer().substring(0, Math.min(listing.getBuffer().length(), MAX_LENGTH));
    }
}
