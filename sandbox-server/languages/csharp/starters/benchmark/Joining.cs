// Using lines and a namespace are optional here.
public class Joining
{
    readonly string[] words = "how long does this take".Split(' ');

    [Benchmark(Baseline = true)]
    public string Plus()
    {
        var text = "";
        foreach (var word in words) text += word;
        return text;
    }

    [Benchmark]
    public string Builder()
    {
        var text = new StringBuilder();
        foreach (var word in words) text.Append(word);
        return text.ToString();
    }
}
