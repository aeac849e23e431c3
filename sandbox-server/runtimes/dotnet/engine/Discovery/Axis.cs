using System.Collections;

namespace Benchbook.Discovery;

/// <summary>One dimension of the cross product: the values of a parameter, or the argument lists of a method.</summary>
internal sealed class Axis(string name, IEnumerable<ParameterInstance[]> source)
{
    /// <summary>A source may be endless, so we read no more than this.</summary>
    public const int MostChoices = 10_000;

    private List<ParameterInstance[]>? choices;

    public List<ParameterInstance[]> Choices => choices ??= ReadAll();

    /// <summary>Reads the source no further than this choice, since it may go on to change what it gave.</summary>
    public ParameterInstance[] Read(int index) =>
        source.Skip(index).FirstOrDefault()
            ?? throw new Refusal($"The source of {name} gave fewer values than it did the first time.");

    public static Axis OfMember(Type owner, MemberInfo member)
    {
        var type = member is FieldInfo field ? field.FieldType : ((PropertyInfo)member).PropertyType;
        var values = member.GetCustomAttribute<ParameterAttribute>(true) switch
        {
            ParamsAttribute listed => listed.Values,
            ParamsSourceAttribute source => ReadSource(source.Type ?? owner, source.Name),
            _ => AllValuesOf(type),
        };
        var fitted = values.Select(value => Values.Fit(value, type, member.Name));
        return new(member.Name, fitted.Select(value => new[] { new ParameterInstance(member.Name, value, member) }));
    }

    public static Axis OfArguments(Type owner, MethodInfo method)
    {
        var parameters = method.GetParameters();
        var listed = method.GetCustomAttributes<ArgumentsAttribute>(true).Select(attribute => attribute.Values);
        var sourced = method.GetCustomAttribute<ArgumentsSourceAttribute>(true) is { } source
            ? ReadSource(source.Type ?? owner, source.Name).Select(AsArgumentList)
            : [];
        return new(method.Name, listed.Concat(sourced).Select(Bind));

        // For one parameter, an item is the argument itself, unless it is plainly a list of one.
        object?[] AsArgumentList(object? item) => item switch
        {
            object?[] list when parameters.Length > 1 => list,
            object?[] { Length: 1 } list
                when list.GetType() == typeof(object[]) && parameters[0].ParameterType != typeof(object[]) => list,
            _ => [item],
        };

        ParameterInstance[] Bind(object?[] values) => values.Length == parameters.Length
            ? [.. parameters.Zip(values, AsArgument)]
            : throw new Refusal($"{method.Name} takes {parameters.Length} arguments, but was given {values.Length}.");

        static ParameterInstance AsArgument(ParameterInfo parameter, object? value) =>
            new(parameter.Name!, Values.Fit(value, parameter.ParameterType, parameter.Name!), null);
    }

    private List<ParameterInstance[]> ReadAll()
    {
        var all = new List<ParameterInstance[]>();
        foreach (var choice in source.Take(MostChoices + 1))
        {
            foreach (var value in choice) value.KeepText();
            all.Add(choice);
        }
        return all.Count > 0 ? all : throw new Refusal($"{name} has no values, so there is nothing to run.");
    }

    private static IEnumerable<object?> ReadSource(Type type, string name)
    {
        var getter = type.GetProperty(name, BenchmarkClass.PublicMembers)?.GetMethod
            ?? type.GetMethod(name, BenchmarkClass.PublicMembers, null, Type.EmptyTypes, null)
            ?? throw new Refusal($"{Names.Of(type)} has no public property or method {name} to take values from.");
        var values = getter.Invoke(getter.IsStatic ? null : Activator.CreateInstance(type), null) as IEnumerable;
        return values?.Cast<object?>() ?? throw new Refusal($"{name} gave no sequence of values.");
    }

    private static IEnumerable<object?> AllValuesOf(Type type)
    {
        if (Nullable.GetUnderlyingType(type) is { } underlying) return [null, .. AllValuesOf(underlying)];
        return type == typeof(bool) ? [false, true] : Enum.GetValues(type).Cast<object?>();
    }
}
