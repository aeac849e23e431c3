using System.IO;

namespace Benchbook.Compiler.Rules;

/// <summary>Tells the reader at once that an import from one of Windows' own libraries cannot work here.</summary>
internal static class WindowsLibraries
{
    private static readonly HashSet<string> Names = new(StringComparer.OrdinalIgnoreCase)
    {
        "advapi32", "avrt", "gdi32", "kernel32", "kernelbase", "msvcrt", "ntdll", "ole32", "oleaut32", "pdh", "powrprof",
        "psapi", "shell32", "shlwapi", "ucrtbase", "user32", "winmm", "ws2_32",
    };

    public static IEnumerable<Finding> Check(SemanticModel model)
    {
        if (OperatingSystem.IsWindows()) yield break;
        var root = model.SyntaxTree.GetRoot();
        foreach (var import in root.DescendantNodes().OfType<AttributeSyntax>())
        {
            if (import.Name.GetLastToken().Text is not ("DllImport" or "DllImportAttribute") || import.ArgumentList?.Arguments is not [var first, ..]) continue;
            if (model.GetConstantValue(first.Expression).Value is not string library || !Names.Contains(Path.GetFileNameWithoutExtension(library))) continue;

            // Code that asks which system it is on may never make the call.
            var asksForSystem = root.DescendantTokens().Any(token => token.Text is "IsWindows" or "IsLinux" or "IsOSPlatform" or "PlatformID");
            yield return new(import.GetLocation(), $"{library} is a Windows library, and this code does not run on Windows.", IsError: !asksForSystem);
        }
    }
}
