package accuracy;

import org.openjdk.jmh.annotations.*;
import org.openjdk.jmh.infra.Blackhole;

/** Methods whose answers are known without a reference; known-answers.ts holds the answers. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public class Known {
    private long seed = 88172645463325252L;

    @Benchmark
    public void spin() {
        long start = System.nanoTime();
        while (System.nanoTime() - start < 50_000) {}
    }

    @Benchmark
    public byte[] allocate() {
        return new byte[1000];
    }

    @Benchmark
    public long returned() {
        return chain();
    }

    @Benchmark
    public void consumed(Blackhole blackhole) {
        blackhole.consume(chain());
    }

    /** It has no side effect, so only the harness keeps it alive. */
    private long chain() {
        long value = seed;
        for (int i = 0; i < 1000; i++) value = (value ^ (value >>> 29)) * 6364136223846793005L;
        return value;
    }
}
