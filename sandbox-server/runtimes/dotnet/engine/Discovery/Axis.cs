using System.Collections;

namespace Benchbook.Discovery;

/// <summary>One dimension of the cross product: the values of a parameter, or the argument lists of a method.</summary>
internal sealed class Axis(List<ParameterInstance[]> choices)
{
    /// <summary>A source may be endless, so we read no more than this.</summary>
    public const int MostChoices = 10_000;

    public List<ParameterInstance[]> Choices => choices;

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
        return Of(member.Name, fitted.Select(value => new[] { new ParameterInstance(member.Name, value, member) }));
    }

    public static Axis OfArguments(Type owner, MethodInfo method)
    {
        var parameters = method.GetParameters();
        var listed = method.GetCustomAttributes<ArgumentsAttribute>(true).Select(attribute => attribute.Values);
        var sourced = method.GetCustomAttribute<ArgumentsSourceAttribute>(true) is { } source
            ? ReadSource(source.Type ?? owner, source.Name).Select(AsArgumentList)
            : [];
        return Of(method.Name, listed.Concat(sourced).Select(Bind));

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

    private static Axis Of(string name, IEnumerable<ParameterInstance[]> choices)
    {
        var axis = new Axis([.. choices.Take(MostChoices + 1)]);
        return axis.Choices.Count > 0 ? axis : throw new Refusal($"{name} has no values, so there is nothing to run.");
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
