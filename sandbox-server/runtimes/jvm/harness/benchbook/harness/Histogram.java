package benchbook.harness;

import java.lang.reflect.Field;
import org.openjdk.jmh.util.SampleBuffer;

/** In sample mode JMH allocates a row of its histogram, within the timed loop, for each magnitude of time that it sees. */
final class Histogram {
    private static final Field ROWS;
    private static final long ROW_BYTES;

    static {
        try {
            ROWS = SampleBuffer.class.getDeclaredField("hdr");
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("This JMH keeps its samples in another way.", e);
        }
        ROWS.setAccessible(true);
        SampleBuffer samples = new SampleBuffer();
        samples.add(1);
        long before = ThreadBytes.THREADS.getCurrentThreadAllocatedBytes();
        samples.add(1 << 20);
        ROW_BYTES = ThreadBytes.THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    private Histogram() {}

    static long bytesOf(SampleBuffer samples) {
        try {
            long bytes = 0;
            for (int[] row : (int[][]) ROWS.get(samples)) {
                bytes += row == null ? 0 : ROW_BYTES;
            }
            return bytes;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
