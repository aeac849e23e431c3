// With no [Benchmark], this runs as a plain program.
var random = new Random(1);
for (var size = 100_000; size <= 800_000; size += 100_000)
{
    var numbers = new int[size];
    for (var i = 0; i < size; i++) numbers[i] = random.Next();

    var clock = Stopwatch.StartNew();
    Array.Sort(numbers);
    var elapsed = clock.Elapsed.TotalMilliseconds;

    // A point on the chart: name, x, value, unit.
    Chart.Add("Sort", size, elapsed, "ms");
    Console.WriteLine($"Sorted {size} numbers");
}
