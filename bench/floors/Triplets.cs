using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Numerics;
using System.Text.RegularExpressions;
using BenchmarkDotNet.Attributes;

/// <summary>Three identical methods for each workload. None of these workloads may appear in the verdicts' trial.</summary>
public class Triplets
{
    [Params("power", "tree", "regex", "bigInteger", "queue", "fill")]
    public string workload = "";

    private Func<long> work = () => 0;
    private int turn;

    [GlobalSetup]
    public void Choose() => work = workload switch
    {
        "power" => () => (long)Math.Pow(1 + (turn++ & 1023), 1.7),
        "tree" => Tree(),
        "regex" => FindDate(),
        "bigInteger" => Multiply(),
        "queue" => Queue(),
        "fill" => Fill(),
        _ => throw new ArgumentException(workload),
    };

    [Benchmark]
    public long First() => work();

    [Benchmark]
    public long Second() => work();

    [Benchmark]
    public long Third() => work();

    private Func<long> Tree()
    {
        var tree = new SortedDictionary<int, int>();
        for (int key = 0; key < 16_384; key++) tree[key] = key;
        return () => tree[(turn += 7919) & 16_383];
    }

    private static Func<long> FindDate()
    {
        var date = new Regex(@"(\d{4})-(\d\d)-(\d\d)");
        return () => date.Match("It was released on 2014-03-18, in the spring.").Index;
    }

    private static Func<long> Multiply()
    {
        var number = BigInteger.Pow(3, 1292);
        return () => (number * (number + 1)).GetBitLength();
    }

    private Func<long> Queue()
    {
        var queue = new ConcurrentQueue<int>();
        return () =>
        {
            queue.Enqueue(turn++);
            return queue.TryDequeue(out int item) ? item : 0;
        };
    }

    private Func<long> Fill()
    {
        var block = new long[128 * 1024];
        return () =>
        {
            Array.Fill(block, turn++);
            return block[turn & 1023];
        };
    }
}
