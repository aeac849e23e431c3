using System;

// Enough for Varied.cs to compile with no harness. Nothing reads them.
namespace BenchmarkDotNet.Attributes;

public sealed class BenchmarkAttribute : Attribute;

public sealed class GlobalSetupAttribute : Attribute
{
    public string Target { get; set; } = "";
}
