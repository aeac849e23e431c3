import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.CharArrayWriter;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class UrlEncode {
    static final String HEX = "0123456789ABCDEF";

    String query = "crème brûlée à la carte";

    @Benchmark
    public String twoCopies() {
        return encode(query, false);
    }

    @Benchmark
    public String oneCopy() {
        return encode(query, true);
    }

    static String encode(String text, boolean fixed) {
        var url = new StringBuilder();
        var run = new CharArrayWriter();
        int i = 0;
        while (i < text.length()) {
            if (isSafe(text.charAt(i))) {
                url.append(text.charAt(i++));
                continue;
            }
            run.reset();
            while (i < text.length() && !isSafe(text.charAt(i))) {
                run.write(text.charAt(i++));
            }
            // The two versions differ only here.
            String unsafe = fixed
                ? run.toString()
                : new String(run.toCharArray());
            for (byte b : unsafe.getBytes(UTF_8)) {
                url.append('%');
                url.append(HEX.charAt(b >> 4 & 15));
                url.append(HEX.charAt(b & 15));
            }
        }
        return url.toString();
    }

    static boolean isSafe(char c) {
        return c < 128 && Character.isLetterOrDigit(c);
    }
}
