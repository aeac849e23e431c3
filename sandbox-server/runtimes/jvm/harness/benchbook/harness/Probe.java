package benchbook.harness;

/**
 * Some 20 µs of arithmetic that keeps every unit of a core busy and touches no memory. It slows down when a neighbour
 * uses the core's other hardware thread, or when the clock rate falls.
 */
final class Probe {
    private static final int PASSES = 16_384;
    private static final int SHORT_PASSES = 64;
    private static final long LONGEST_NANOSECONDS = 100_000;

    private static int passes = PASSES;
    private static long sink;

    private Probe() {}

    /** Gets the probe its final code, and gives its best time. launch.ts makes these calls wait for the JIT. */
    static long prepare() {
        for (int call = 0; call < 1500; call++) {
            sink += spin(SHORT_PASSES);
        }
        // Without a JIT it would take longer than a turn.
        if (fastestOf(3) > LONGEST_NANOSECONDS) {
            passes = SHORT_PASSES * 8;
        }
        return fastestOf(50);
    }

    /** In nanoseconds, for the usual number of passes. */
    static long read() {
        long start = System.nanoTime();
        sink += spin(passes);
        return (System.nanoTime() - start) * (PASSES / passes);
    }

    private static long fastestOf(int readings) {
        long fastest = Long.MAX_VALUE;
        for (int reading = 0; reading < readings; reading++) {
            fastest = Math.min(fastest, read());
        }
        return fastest;
    }

    private static int spin(int count) {
        int a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
        for (int i = 0; i < count; i++) {
            a = (a ^ i) + i;
            b = (b ^ i) + i;
            c = (c ^ i) + i;
            d = (d ^ i) + i;
            e = (e ^ i) + i;
            f = (f ^ i) + i;
            g = (g ^ i) + i;
            h = (h ^ i) + i;
        }
        return a + b + c + d + e + f + g + h;
    }
}
