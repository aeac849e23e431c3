namespace BenchmarkDotNet.Filters;

public interface IFilter
{
    bool Predicate(BenchmarkCase benchmarkCase);
}

public class SimpleFilter(Func<BenchmarkCase, bool> predicate) : IFilter
{
    public bool Predicate(BenchmarkCase benchmarkCase) => predicate(benchmarkCase);
}

public class NameFilter(Func<string, bool> predicate)
    : SimpleFilter(found => predicate(found.Descriptor.WorkloadMethod.Name));

public class AnyCategoriesFilter(string[] targetCategories)
    : SimpleFilter(found => targetCategories.Any(found.Descriptor.HasCategory));

public class AllCategoriesFilter(string[] targetCategories)
    : SimpleFilter(found => targetCategories.All(found.Descriptor.HasCategory));

public class DisjunctionFilter(params IFilter[] filters)
    : SimpleFilter(found => filters.Any(filter => filter.Predicate(found)));

public class UnionFilter(params IFilter[] filters)
    : SimpleFilter(found => filters.All(filter => filter.Predicate(found)));
