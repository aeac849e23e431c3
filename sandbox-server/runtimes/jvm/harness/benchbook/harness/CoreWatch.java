package benchbook.harness;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;

/** What the core was like around one timed loop. Both ends must be read on the thread that runs the loop. */
final class CoreWatch {
    /** Linux alone has it. Its second number is how long this thread has waited for a core, in nanoseconds. */
    private static final File STATISTICS = new File("/proc/thread-self/schedstat");
    private static final boolean HAS_STATISTICS = STATISTICS.canRead();

    private final byte[] text = new byte[64];
    private final RandomAccessFile statistics = open();
    private long before;
    private long after;
    private long waited;

    /** Allocates nothing. */
    void begin() {
        before = Probe.read();
        waited = -waitedSoFar();
    }

    /** Allocates nothing. */
    void end() {
        waited += waitedSoFar();
        after = Probe.read();
    }

    JsonObject close() throws IOException {
        if (statistics != null) {
            statistics.close();
        }
        JsonObject core = new JsonObject();
        core.addProperty("before", before);
        core.addProperty("after", after);
        core.addProperty("waited", waited);
        return core;
    }

    private static RandomAccessFile open() {
        try {
            return HAS_STATISTICS ? new RandomAccessFile(STATISTICS, "r") : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long waitedSoFar() {
        if (statistics == null) {
            return 0;
        }
        try {
            statistics.seek(0);
            statistics.read(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int at = 0;
        while (text[at] != ' ') {
            at++;
        }
        long nanoseconds = 0;
        while (text[++at] != ' ') {
            nanoseconds = nanoseconds * 10 + text[at] - '0';
        }
        return nanoseconds;
    }
}
