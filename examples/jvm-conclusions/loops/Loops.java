import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;
import org.openjdk.jmh.infra.Blackhole;

@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Loops {
    @Param("1024")
    int size;

    byte[] bytes;

    @Setup
    public void fill() {
        bytes = new byte[size];
    }

    @Benchmark
    public void indexed(Blackhole sink) {
        for (int i = 0; i < bytes.length; i++) {
            sink.consume(bytes[i]);
        }
    }

    @Benchmark
    public void forEach(Blackhole sink) {
        for (byte b : bytes) {
            sink.consume(b);
        }
    }

    // The index again, but the field is read only once.
    @Benchmark
    public void localCopy(Blackhole sink) {
        byte[] local = bytes;
        for (int i = 0; i < local.length; i++) {
            sink.consume(local[i]);
        }
    }
}
