/** The compiler host compiles this a few times when it starts, so that its own code is hot for the first reader. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Fork(value = 1, jvmArgsAppend = "-ea")
@Warmup(iterations = 1, time = 1, timeUnit = TimeUnit.SECONDS)
public class WarmUp {
    @Param({"10", "100"})
    int size;

    List<Integer> numbers = new ArrayList<>();

    @Setup
    public void fill() {
        for (int i = 0; i < size; i++) numbers.add(i);
    }

    @Benchmark
    public String joined() {
        return numbers.stream().map(number -> "#" + number).collect(Collectors.joining());
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void consumed(Blackhole blackhole) throws IOException {
        try (var stream = new ByteArrayInputStream(new byte[size])) {
            for (int number : numbers) blackhole.consume(Math.sqrt(number) + stream.read());
        }
    }
}
