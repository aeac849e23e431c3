package verdicts;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Random;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongUnaryOperator;
import org.openjdk.jmh.annotations.*;

/**
 * For each workload: a reference, its identical twin, and a method that takes 13 steps for their 10.
 * Each step starts from the result of the one before, so that steps overlap little and time follows their count.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public class Trial {
    @Param({"mix", "divide", "sum", "branches", "chase", "allocate", "text", "map", "sort", "lock"})
    public String workload;

    private final int[] numbers = new Random(1).ints(1 << 16, 0, 256).toArray();
    private LongUnaryOperator step;
    private long state = 1;
    private Object kept;

    // Not constants, which the JIT would unroll differently.
    private int usualSteps = 10;
    private int moreSteps = 13;

    @Benchmark
    public long reference() {
        return repeat(usualSteps);
    }

    @Benchmark
    public long twin() {
        return repeat(usualSteps);
    }

    @Benchmark
    public long heavier() {
        return repeat(moreSteps);
    }

    private long repeat(int steps) {
        long value = state;
        for (int i = 0; i < steps; i++) value = step.applyAsLong(value);
        return state = value;
    }

    @Setup
    public void choose() {
        step = switch (workload) {
            case "mix" -> Trial::mix;
            case "divide" -> value -> Long.MAX_VALUE / ((value & 0xFFFF) + 3) + value;
            case "sum" -> this::sum;
            case "branches" -> this::branches;
            case "chase" -> chase();
            case "allocate" -> this::allocate;
            case "text" -> value -> mix(value + Long.toString(value | 1L << 62).hashCode());
            case "map" -> map();
            case "sort" -> this::sort;
            case "lock" -> lock();
            default -> throw new IllegalArgumentException(workload);
        };
    }

    private static long mix(long value) {
        value = (value ^ (value >>> 30)) * 6364136223846793005L + 1;
        return (value ^ (value >>> 27)) * 6364136223846793005L + 1;
    }

    private long sum(long value) {
        for (int i = 0; i < 2048; i++) value += numbers[i];
        return value;
    }

    private long branches(long value) {
        int start = (int) (value >>> 49);
        for (int i = start; i < start + 256; i++) {
            if (numbers[i] < 128) value = mix(value);
        }
        return value;
    }

    private LongUnaryOperator chase() {
        var next = new int[1 << 16];
        Arrays.setAll(next, i -> (i * 20_021 + 1) & 0xFFFF);
        return value -> next[next[next[next[(int) value]]]];
    }

    private long allocate(long value) {
        kept = new long[32];
        return value + 1;
    }

    private LongUnaryOperator map() {
        var next = new HashMap<Long, Long>();
        for (long key = 0; key < 4096; key++) next.put(key, (key * 1021 + 1) & 4095);
        return next::get;
    }

    private long sort(long value) {
        int start = (int) (value >>> 49);
        int[] part = Arrays.copyOfRange(numbers, start, start + 128);
        Arrays.sort(part);
        return mix(value + part[64]);
    }

    private LongUnaryOperator lock() {
        var lock = new ReentrantLock();
        return value -> {
            lock.lock();
            try {
                return value + 1;
            } finally {
                lock.unlock();
            }
        };
    }
}
