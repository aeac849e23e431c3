// Imports and a package line are optional here.
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public class Joining {
    String[] words = "how long does this take".split(" ");

    @Benchmark
    public String plus() {
        String text = "";
        for (String word : words) text += word;
        return text;
    }

    @Benchmark
    public String builder() {
        StringBuilder text = new StringBuilder();
        for (String word : words) text.append(word);
        return text.toString();
    }
}
