package accuracy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.*;

/** Runs unchanged under Benchbook and under stock JMH. Ratios are to {@link #baseline}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Varied {
    private final int[] shuffled = new Random(1).ints(1 << 16, 0, 256).toArray();
    private final int[] sorted = Arrays.stream(shuffled).sorted().toArray();
    private final Map<Integer, Integer> squares = new HashMap<>();
    private final AtomicLong counter = new AtomicLong();
    private long seed = 88172645463325252L;
    private int turn;

    @Setup
    public void fill() {
        for (int key = 0; key < 4096; key++) squares.put(key, key * key);
    }

    /** A chain of dependent arithmetic: the steadiest thing that a processor does. */
    @Benchmark
    public long baseline() {
        long value = seed;
        for (int i = 0; i < 100; i++) value = (value ^ (value >>> 29)) * 6364136223846793005L;
        return seed = value;
    }

    @Benchmark
    public long divide() {
        return seed / (3 + (turn++ & 1023));
    }

    @Benchmark
    public double logarithm() {
        return Math.log(3 + (turn++ & 1023));
    }

    @Benchmark
    public long[] allocateSmall() {
        return new long[4];
    }

    @Benchmark
    public byte[] allocateLarge() {
        return new byte[16 * 1024];
    }

    @Benchmark
    public String concatenate() {
        return "item " + (turn++ & 1023) + " of " + seed;
    }

    @Benchmark
    public long branchSorted() {
        return branch(sorted);
    }

    @Benchmark
    public long branchShuffled() {
        return branch(shuffled);
    }

    /** The division keeps the JIT from turning the branch into a conditional move. */
    private static long branch(int[] numbers) {
        long sum = 0;
        for (int number : numbers) {
            if (number >= 128) sum += 100_000 / number;
        }
        return sum;
    }

    @Benchmark
    public int lookUp() {
        return squares.get((turn += 1021) & 4095);
    }

    @Benchmark
    public int missCache(Cycle cycle) {
        int place = cycle.place;
        for (int i = 0; i < 100; i++) place = cycle.next[place];
        return cycle.place = place;
    }

    @Benchmark
    public int readFile(Data data) throws IOException {
        data.file.seek((turn++ & 255) * 4096L);
        return data.file.read(data.page);
    }

    @Benchmark
    public synchronized int lock() {
        return turn++;
    }

    @Benchmark
    public long atomic() {
        return counter.incrementAndGet();
    }

    /** One cycle through 64 MB, in an order that no prefetcher follows. */
    @State(Scope.Thread)
    public static class Cycle {
        final int[] next = new int[1 << 24];
        int place;

        @Setup
        public void link() {
            for (int i = 0; i < next.length; i++) next[i] = (i * 1_664_525 + 1_013_904_223) & (next.length - 1);
        }
    }

    @State(Scope.Thread)
    public static class Data {
        final byte[] page = new byte[4096];
        Path path;
        RandomAccessFile file;

        @Setup
        public void write() throws IOException {
            path = Files.write(Files.createTempFile("varied", null), new byte[256 * 4096]);
            file = new RandomAccessFile(path.toFile(), "r");
        }

        @TearDown
        public void delete() throws IOException {
            file.close();
            Files.delete(path);
        }
    }
}
