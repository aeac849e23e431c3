namespace Benchbook.Compiler.Rules;

/// <summary>Something that C# allows and the engine does not.</summary>
internal sealed record Finding(Location Location, string Message, bool IsError = true)
{
    public Finding(ISymbol at, string message) : this(at.Locations.FirstOrDefault() ?? Location.None, message) { }
}
