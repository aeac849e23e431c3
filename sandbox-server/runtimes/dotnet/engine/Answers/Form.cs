using System.Collections;
using System.Text;

namespace Benchbook.Answers;

internal enum Kind
{
    /// <summary>Nothing is known of its contents, or their equality has no meaning.</summary>
    Opaque,
    Null, Number, Text,

    /// <summary>A truth value, a date or the like, which its text describes in full.</summary>
    Word,
    List, Set, Map, Fields,
}

/// <summary>What a value is as an answer, whichever type holds it: an array and a list are both lists.</summary>
/// <param name="Content">A number, a string, or the parts: a map's are pairs.</param>
/// <param name="Labels">The names of the fields, if they have any.</param>
internal readonly record struct Form(
    Kind Kind, object? Content = null, string[]? Labels = null, Variant? Variant = null)
{
    private const BindingFlags OwnFields =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    public IEnumerable Parts => (IEnumerable)Content!;

    /// <summary>Works out how to read a type. That is slow, so a caller keeps what it gets.</summary>
    public static Func<object, Form> ReaderOf(Type type, Assembly code)
    {
        if (type.IsEnum && Variant.Of(type) is var variant)
            return value => new(Kind.Word, $"{variant.Label}.{value}".Replace(", ", " | "), Variant: variant);
        if (Numbers.Includes(type)) return value => new(Kind.Number, value);
        if (type == typeof(string) || type == typeof(StringBuilder)) return value => new(Kind.Text, value.ToString());
        if (type == typeof(char[])) return value => new(Kind.Text, new string((char[])value));
        if (type.IsArray) return value => new(Kind.List, Rows((Array)value, new int[type.GetArrayRank()], 0));
        if (typeof(IEnumerable).IsAssignableFrom(type))
            return IsPlainCollection(type, code) ? CollectionReader(type) : _ => default;
        if (type.Assembly == code) return FieldReader(type, Variant.Of(type) with { IsLoose = DefinesEquality(type) });
        if (typeof(ITuple).IsAssignableFrom(type)) return value => new(Kind.Fields, Items((ITuple)value));

        switch ($"{type.Namespace}.{type.Name}")
        {
            case "System.Memory`1" or "System.ReadOnlyMemory`1" or "System.IO.MemoryStream":
                var toArray = type.GetMethod("ToArray")!;
                var array = ReaderOf(toArray.ReturnType, code);
                return value => array(toArray.Invoke(value, null)!);
            case "System.Collections.Generic.KeyValuePair`2" or "System.Collections.DictionaryEntry":
                return FieldReader(type, null);
            case "System.Numerics.Complex" or "System.Numerics.Vector2" or "System.Numerics.Vector3"
                or "System.Numerics.Vector4" or "System.Numerics.Quaternion":
                return FieldReader(type, Variant.Of(type));
            case "System.Boolean":
                return value => new(Kind.Word, (bool)value ? "true" : "false");
            case "System.DateTime":
                return Word(Variant.Of(type), "yyyy-MM-dd HH:mm:ss.FFFFFFF");
            case "System.DateTimeOffset":
                return Word(Variant.Of(type) with { IsLoose = true }, "yyyy-MM-dd HH:mm:ss.FFFFFFF zzz");
            case "System.DateOnly" or "System.TimeOnly":
                return Word(Variant.Of(type), "O");
            case "System.TimeSpan":
                return Word(Variant.Of(type), "c");
            case "System.Guid":
                return Word(Variant.Of(type), "D");
            case "System.Version" or "System.Uri":
                var loose = Variant.Of(type) with { IsLoose = true };
                return value => new(Kind.Word, value.ToString(), Variant: loose);
            default:
                return _ => default;
        }
    }

    private static Func<object, Form> Word(Variant variant, string format) => value => new(
        Kind.Word,
        ((IFormattable)value).ToString(format, System.Globalization.CultureInfo.InvariantCulture),
        Variant: variant);

    /// <summary>Any other may have data beside its elements, as a grouping has its key.</summary>
    private static bool IsPlainCollection(Type type, Assembly code) => type.Assembly == code
        // The compiler makes these for collection expressions.
        ? type.Name.StartsWith("<>z__ReadOnly")
        : type.Namespace?.StartsWith("System.Collections") == true || type.Name == "ArraySegment`1";

    /// <summary>Some of its fields may then be a cache, or count for nothing.</summary>
    private static bool DefinesEquality(Type type) => type.GetMethods().Any(method =>
        method.Name == nameof(Equals) && method.DeclaringType!.Assembly == type.Assembly
        && !method.IsDefined(typeof(CompilerGeneratedAttribute), false)
        && !method.DeclaringType.IsDefined(typeof(CompilerGeneratedAttribute), false));

    /// <summary>A sequence that promises neither an order nor the lack of one stays opaque, and is never run.</summary>
    private static Func<object, Form> CollectionReader(Type type)
    {
        var interfaces = type.GetInterfaces().Select(each => each.Name.Split('`')[0]).ToList();
        var name = type.Name.Split('`')[0];
        var kind =
            interfaces.Contains("IDictionary") || interfaces.Contains("IReadOnlyDictionary") ? Kind.Map
            : interfaces.Contains("ISet") || interfaces.Contains("IReadOnlySet")
                || name is "ConcurrentBag" or "KeyCollection" or "ValueCollection" ? Kind.Set
            : interfaces.Contains("IList") || interfaces.Contains("IReadOnlyList")
                || name is "Queue" or "ConcurrentQueue" or "LinkedList" or "BitArray" ? Kind.List
            : Kind.Opaque;
        return value => new(kind, value);
    }

    private static Func<object, Form> FieldReader(Type type, Variant? variant)
    {
        var fields = new List<FieldInfo>();
        var each = type;
        for (; each.Assembly == type.Assembly && each != typeof(ValueType); each = each.BaseType!)
            fields.InsertRange(0, each.GetFields(OwnFields).OrderBy(field => field.MetadataToken));
        // Reflection sees only the first element of a buffer.
        var isBuffer = type.CustomAttributes.Any(attribute =>
            attribute.AttributeType.Name is "InlineArrayAttribute" or nameof(UnsafeValueTypeAttribute));
        if (fields.Count == 0 || isBuffer || (each != typeof(object) && each != typeof(ValueType))) return _ => default;

        // The field behind a property is named <Property>k__BackingField.
        var labels = fields.Select(field => field.Name.TrimStart('<').Split('>')[0]).ToArray();
        return value => new(Kind.Fields, fields.ConvertAll(field => field.GetValue(value)), labels, variant);
    }

    private static object?[] Items(ITuple tuple) =>
        [.. Enumerable.Range(0, tuple.Length).Select(index => tuple[index])];

    /// <summary>An array of several dimensions reads as an array of arrays.</summary>
    private static IEnumerable Rows(Array array, int[] place, int dimension)
    {
        if (array.Rank == 1) return array;
        return Enumerable.Range(array.GetLowerBound(dimension), array.GetLength(dimension)).Select(index =>
        {
            place[dimension] = index;
            return dimension == array.Rank - 1
                ? array.GetValue(place)
                : new Form(Kind.List, Rows(array, place, dimension + 1));
        });
    }
}

/// <summary>Gives the form of any value that the reader's code can return.</summary>
internal sealed class Forms(Assembly code)
{
    private readonly Dictionary<Type, Func<object, Form>> readers = [];

    public Form Of(object? value)
    {
        if (value is null) return new(Kind.Null);
        if (value is Form form) return form;
        var type = value.GetType();
        if (!readers.TryGetValue(type, out var read)) readers[type] = read = Form.ReaderOf(type, code);
        return read(value);
    }
}
