package bench;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Sums {
    static final int SEED = 0;

    int[] numbers;

    @Setup
    public void fill() {
        numbers = new Random(SEED).ints(1000, 1, 1000).toArray();
    }

    @Benchmark
    public int hash() {
        int hash = 0;
        for (int number : numbers) hash = 31 * hash + number;
        return hash;
    }

    @Benchmark
    public double roots() {
        double sum = 0;
        for (int number : numbers) sum += Math.sqrt(number);
        return sum;
    }
}
