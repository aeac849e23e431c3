import java.io.*;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class ByteWise {
    @Param("4096")
    int size;

    File file;

    @Setup
    public void createFile() throws IOException {
        file = File.createTempFile("bytes", null);
        file.deleteOnExit();
        Files.write(file.toPath(), new byte[size]);
    }

    @Benchmark
    public int bare() throws IOException {
        try (var in = new FileInputStream(file)) {
            return sum(in);
        }
    }

    @Benchmark
    public int buffered() throws IOException {
        try (var in = new FileInputStream(file)) {
            return sum(new BufferedInputStream(in));
        }
    }

    // No single-byte reads at all.
    @Benchmark
    public int allAtOnce() throws IOException {
        try (var in = new FileInputStream(file)) {
            int sum = 0;
            for (byte b : in.readAllBytes()) sum += b & 0xFF;
            return sum;
        }
    }

    static int sum(InputStream in) throws IOException {
        int sum = 0;
        for (int b = in.read(); b != -1; b = in.read()) sum += b;
        return sum;
    }
}
