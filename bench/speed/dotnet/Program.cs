// The local loop at its shortest: no package to restore, no harness, and one line printed at once.
var sums = new Sums();
sums.Fill();
Console.WriteLine($"First line: {sums.Hash()}");

sealed class BenchmarkAttribute : Attribute;

sealed class GlobalSetupAttribute : Attribute;
