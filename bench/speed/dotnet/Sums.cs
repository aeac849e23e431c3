public class Sums
{
    const int SEED = 0;

    readonly int[] numbers = new int[1000];

    [GlobalSetup]
    public void Fill()
    {
        var random = new Random(SEED);
        for (int i = 0; i < numbers.Length; i++) numbers[i] = random.Next(1, 1000);
    }

    [Benchmark]
    public int Hash()
    {
        int hash = 0;
        foreach (int number in numbers) hash = 31 * hash + number;
        return hash;
    }

    [Benchmark]
    public double Roots()
    {
        double sum = 0;
        foreach (int number in numbers) sum += Math.Sqrt(number);
        return sum;
    }
}
