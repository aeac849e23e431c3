package benchbook.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/**
 * Before the JIT compiles a method, the thread that runs it makes a string for each literal in its class. For a slow
 * method that happens while it is measured. Strings that exist already cost it no bytes.
 */
final class StringConstants {
    private static final int STRING_TAG = 8;
    /** The JVM's table holds its strings weakly. */
    private static final List<String> KEPT = new ArrayList<>();

    private StringConstants() {}

    /** For the reader's classes, and the one generated class that will run. */
    static void make(Path jar, String generatedClass) throws IOException {
        try (ZipFile classes = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(classes.entries())) {
                if (entry.getName().equals(generatedClass) || !entry.getName().contains("/jmh_generated/")) {
                    make(classes.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    static void make(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int index = 1; index < reader.getItemCount(); index++) {
            // The second half of a long or a double has no place of its own.
            int offset = reader.getItem(index);
            if (offset > 0 && reader.readByte(offset - 1) == STRING_TAG) {
                KEPT.add(reader.readUTF8(offset, buffer).intern());
            }
        }
    }
}
