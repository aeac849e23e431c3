package benchbook.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/**
 * Called by each worker just outside JMH's timed loop. JMH's own GC profiler also counts its threads and the
 * iteration's fixtures, which is lost in an iteration of seconds but not in one of 50 ms.
 */
public final class MeasuredLoop {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static long harnessThread;
    private static boolean singleWorker;
    private static long allocatedBytes;
    private static long firstEntry;
    private static long lastExit;

    private MeasuredLoop() {}

    @SuppressWarnings("deprecation") // Thread.threadId() is not in JDK 17.
    static synchronized void reset(int workers) {
        harnessThread = Thread.currentThread().getId();
        singleWorker = workers == 1;
        allocatedBytes = 0;
        firstEntry = 0;
        lastExit = 0;
    }

    public static synchronized void enter() {
        allocatedBytes -= allocatedSoFar();
        if (firstEntry == 0) {
            firstEntry = System.nanoTime();
        }
    }

    public static synchronized void leave() {
        lastExit = System.nanoTime();
        allocatedBytes += allocatedSoFar();
    }

    static synchronized long allocatedBytes() {
        return Math.max(0, allocatedBytes);
    }

    static synchronized long nanoseconds() {
        return lastExit - firstEntry;
    }

    /** A lone worker answers for the threads that it gives work to. Several workers each answer for their own. */
    private static long allocatedSoFar() {
        return singleWorker
                ? THREADS.getTotalThreadAllocatedBytes() - THREADS.getThreadAllocatedBytes(harnessThread)
                : THREADS.getCurrentThreadAllocatedBytes();
    }
}
