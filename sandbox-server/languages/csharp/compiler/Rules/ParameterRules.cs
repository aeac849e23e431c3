namespace Benchbook.Compiler.Rules;

/// <summary>The rules for parameters, arguments and their sources.</summary>
internal static class ParameterRules
{
    public static IEnumerable<Problem> CheckMember(ISymbol member) =>
        member.IsMarked("Parameter") ? ProblemsOfParameter(member).Select(message => new Problem(member, message)) : [];

    public static IEnumerable<string> ProblemsOfArguments(IMethodSymbol method)
    {
        var (lists, sources) = (method.Marks("Arguments"), method.Marks("ArgumentsSource"));
        if (!method.Parameters.IsEmpty && lists.Count + sources.Count == 0 && !method.IsOverride)
            yield return $"{method.Name} has parameters, so it needs [Arguments] or [ArgumentsSource].";
        // A class derived from [Arguments] may work its values out in its constructor.
        foreach (var list in lists.Where(list => list.AttributeClass?.Name == "ArgumentsAttribute"))
        {
            var (wanted, given) = (method.Parameters.Length, ValuesOf(list).Count);
            if (given != wanted) yield return $"{method.Name} takes {wanted} arguments, but [Arguments] gives it {given}.";
        }
        foreach (var problem in sources.SelectMany(source => ProblemsOfSource(source, method.ContainingType)))
            yield return problem;
    }

    /// <summary>The items of an attribute's `params` array, where a lone null counts as one.</summary>
    public static IReadOnlyList<TypedConstant> ValuesOf(AttributeData attribute) =>
        attribute.ConstructorArguments is [{ Kind: TypedConstantKind.Array, IsNull: false } list]
            ? list.Values
            : attribute.ConstructorArguments;

    private static IEnumerable<string> ProblemsOfParameter(ISymbol member)
    {
        if (member.Marks("Parameter").Count > 1)
            yield return $"{member.Name} can have only one of [Params], [ParamsSource] and [ParamsAllValues].";
        if (!member.IsPublic())
            yield return $"The parameter {member.Name} must be public.";
        else if (member is IFieldSymbol { IsReadOnly: true } or IFieldSymbol { IsConst: true })
            yield return $"The parameter {member.Name} must be neither readonly nor const, since the engine sets it.";
        else if (member is IPropertySymbol { SetMethod: var setter } && (!setter.IsPublic() || setter!.IsInitOnly))
            yield return $"The parameter {member.Name} needs a public setter that is not init-only.";

        var type = (member as IFieldSymbol)?.Type ?? (member as IPropertySymbol)?.Type;
        if (member.IsMarked("ParamsAllValues") && !HasFewValues(type))
            yield return "[ParamsAllValues] suits only a bool, an enum without [Flags], or a nullable one of those.";
        var sources = member.Marks("ParamsSource");
        foreach (var problem in sources.SelectMany(source => ProblemsOfSource(source, member.ContainingType)))
            yield return problem;
    }

    private static bool HasFewValues(ITypeSymbol? type) => type switch
    {
        INamedTypeSymbol { OriginalDefinition.SpecialType: SpecialType.System_Nullable_T } nullable =>
            HasFewValues(nullable.TypeArguments[0]),
        { TypeKind: TypeKind.Enum } =>
            !type.GetAttributes().Any(attribute => attribute.AttributeClass?.Name == nameof(FlagsAttribute)),
        _ => type?.SpecialType == SpecialType.System_Boolean,
    };

    private static IEnumerable<string> ProblemsOfSource(AttributeData attribute, INamedTypeSymbol owner)
    {
        if (attribute.ConstructorArguments is not [.., { Kind: TypedConstantKind.Primitive, Value: string name }])
            yield break;
        if (attribute.ConstructorArguments is [{ Kind: TypedConstantKind.Type, Value: INamedTypeSymbol other }, _])
            owner = other;

        var type = Symbols.MembersOf(owner)
            .Where(member => member.Name == name && member.IsPublic())
            .Select(TypeGivenBy)
            .FirstOrDefault(found => found is not null);
        // An abstract class may leave its sources to those that derive from it.
        if (type is null && !owner.IsAbstract)
            yield return $"The source {name} must be a public property, or a public method with no parameters.";
        if (type is not null && !IsSequence(type))
            yield return $"The source {name} must give a sequence of values, such as an IEnumerable or an array.";
    }

    private static ITypeSymbol? TypeGivenBy(ISymbol member) =>
        member is IMethodSymbol { Parameters.IsEmpty: true } method ? method.ReturnType : (member as IPropertySymbol)?.Type;

    private static bool IsSequence(ITypeSymbol type) =>
        type.AllInterfaces.Prepend(type).Any(each => each.SpecialType == SpecialType.System_Collections_IEnumerable);
}
