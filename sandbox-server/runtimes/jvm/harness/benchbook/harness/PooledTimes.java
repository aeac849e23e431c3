package benchbook.harness;

import java.util.HashMap;
import java.util.Map;
import org.openjdk.jmh.results.ResultRole;

/**
 * An iteration's average times as the sum of the threads' times over the sum of their operations. JMH's score is the
 * plain mean of the threads' averages, in which a thread with few calls counts as much as one with many.
 */
public final class PooledTimes {
    private record Total(double operations, double nanoseconds) {}

    private static final Map<String, Total> TOTALS = new HashMap<>();

    private PooledTimes() {}

    static synchronized void reset() {
        TOTALS.clear();
    }

    /** Called by each worker after its loop, for the benchmark and for its member of a group. */
    public static synchronized void add(ResultRole role, String label, double operations, long nanoseconds) {
        String key = keyOf(role, label);
        Total earlier = TOTALS.getOrDefault(key, new Total(0, 0));
        TOTALS.put(key, new Total(earlier.operations() + operations, earlier.nanoseconds() + nanoseconds));
    }

    /** In ns/op. Null in the other modes, and for a counter. */
    static synchronized Double of(ResultRole role, String label) {
        Total total = TOTALS.get(keyOf(role, label));
        return total == null || total.operations() == 0 ? null : total.nanoseconds() / total.operations();
    }

    /** A group may have the name of one of its members. */
    private static String keyOf(ResultRole role, String label) {
        return role.isPrimary() ? "" : label;
    }
}
