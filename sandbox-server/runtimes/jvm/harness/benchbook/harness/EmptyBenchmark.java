package benchbook.harness;

import org.openjdk.jmh.annotations.Benchmark;

/** What a process rehearses on. */
public class EmptyBenchmark {
    @Benchmark
    public void nothing() {}
}
