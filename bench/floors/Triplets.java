package floors;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.*;

/** Three identical methods for each workload. None of these workloads may appear in the verdicts' trial. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public class Triplets {
    @Param({"power", "tree", "regex", "bigInteger", "queue", "fill"})
    public String workload;

    private LongSupplier work;
    private int turn;

    @Setup
    public void choose() {
        work = switch (workload) {
            case "power" -> () -> (long) Math.pow(1 + (turn++ & 1023), 1.7);
            case "tree" -> tree();
            case "regex" -> regex();
            case "bigInteger" -> bigInteger();
            case "queue" -> queue();
            case "fill" -> fill();
            default -> throw new IllegalArgumentException(workload);
        };
    }

    @Benchmark
    public long first() {
        return work.getAsLong();
    }

    @Benchmark
    public long second() {
        return work.getAsLong();
    }

    @Benchmark
    public long third() {
        return work.getAsLong();
    }

    private LongSupplier tree() {
        var tree = new TreeMap<Integer, Integer>();
        for (int key = 0; key < 16_384; key++) tree.put(key, key);
        return () -> tree.get((turn += 7919) & 16_383);
    }

    private LongSupplier regex() {
        var date = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)");
        return () -> date.matcher("It was released on 2014-03-18, in the spring.").find() ? 1 : 0;
    }

    private LongSupplier bigInteger() {
        var number = new BigInteger(2048, new Random(1));
        return () -> number.multiply(number.add(BigInteger.ONE)).bitLength();
    }

    private LongSupplier queue() {
        var queue = new ConcurrentLinkedQueue<Integer>();
        return () -> {
            queue.add(turn++);
            return queue.remove();
        };
    }

    private LongSupplier fill() {
        var block = new long[128 * 1024];
        return () -> {
            Arrays.fill(block, turn++);
            return block[turn & 1023];
        };
    }
}
