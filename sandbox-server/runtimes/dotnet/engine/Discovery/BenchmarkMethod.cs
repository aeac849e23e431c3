namespace Benchbook.Discovery;

/// <summary>A benchmark method, with its fixtures and every combination of its parameters and arguments.</summary>
internal sealed class BenchmarkMethod
{
    private List<Axis>? axes;

    public BenchmarkMethod(BenchmarkClass owner, MethodInfo method)
    {
        (Owner, Method) = (owner, method);
        Attribute = method.GetCustomAttribute<BenchmarkAttribute>(true)!;
    }

    public BenchmarkClass Owner { get; }
    public MethodInfo Method { get; }
    public BenchmarkAttribute Attribute { get; }

    public int OperationsPerCall => Attribute.OperationsPerInvoke;

    public bool HasIterationFixture =>
        (Fixture<IterationSetupAttribute>() ?? Fixture<IterationCleanupAttribute>()) is not null;

    /// <summary>The attributes of the assembly, the class and the method, in that order.</summary>
    public IEnumerable<object> AllAttributes =>
    [
        .. Owner.Type.Assembly.GetCustomAttributes(false),
        .. Owner.Type.GetCustomAttributes(true),
        .. Method.GetCustomAttributes(true),
    ];

    /// <summary>A double, since the product may be too large for anything else.</summary>
    public double CombinationCount => Axes.Aggregate(1.0, (count, axis) => count * axis.Choices.Count);

    private List<Axis> Axes =>
        axes ??= Method.GetParameters().Length == 0
            ? Owner.Axes
            : [.. Owner.Axes, Axis.OfArguments(Owner.Type, Method)];

    /// <summary>The values of one combination. The last axis changes fastest.</summary>
    public List<ParameterInstance> Combination(int index)
    {
        if (index >= CombinationCount)
            throw new Refusal("A source of values gave fewer values than it did the first time.");
        var values = new List<ParameterInstance>();
        for (var axis = Axes.Count - 1; axis >= 0; axis--)
        {
            var choices = Axes[axis].Choices;
            values.InsertRange(0, choices[index % choices.Count]);
            index /= choices.Count;
        }
        return values;
    }

    /// <summary>The fixture that names this method as its target, or else the one that names none.</summary>
    public MethodInfo? Fixture<T>() where T : TargetedAttribute
    {
        MethodInfo? general = null;
        foreach (var candidate in Owner.Type.GetMethods(BenchmarkClass.PublicMembers))
        {
            if (candidate.GetCustomAttribute<T>(true) is not { } attribute) continue;
            if (attribute.Targets.Contains(Method.Name)) return candidate;
            if (attribute.Targets.Length == 0) general ??= candidate;
        }
        return general;
    }
}
