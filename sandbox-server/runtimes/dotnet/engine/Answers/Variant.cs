namespace Benchbook.Answers;

/// <summary>
/// The type of a value, where that is part of the answer. Two variants of one family, such as Ok and Error, are
/// different answers. Values of different families cannot be compared: they may be two ways to store one answer.
/// </summary>
/// <param name="Label">For people. An anonymous type has none.</param>
/// <param name="IsLoose">One answer has several forms in this type, so unequal ones prove nothing.</param>
internal sealed record Variant(string Family, string Name, string Label, bool IsLoose = false)
{
    public static Variant Of(Type type)
    {
        // A record's own Equals tells it from its siblings.
        var isRecord = type.GetMethods(BindingFlags.Instance | BindingFlags.NonPublic)
            .Any(method => method.Name == "PrintMembers");
        var label = type.Name.Contains("AnonymousType") ? "" : type.Name.Split('`')[0];
        return new(NameOf(isRecord ? FamilyOf(type) : type), NameOf(type), label);
    }

    private static Type FamilyOf(Type type)
    {
        var parent = type.GetInterfaces().OrderBy(NameOf, StringComparer.Ordinal).Prepend(type.BaseType)
            .FirstOrDefault(each => each?.Assembly == type.Assembly);
        return parent is null ? type : FamilyOf(parent);
    }

    /// <summary>Without type arguments, since the fields show what it holds.</summary>
    private static string NameOf(Type type) => (type.IsGenericType ? type.GetGenericTypeDefinition() : type).FullName!;
}
