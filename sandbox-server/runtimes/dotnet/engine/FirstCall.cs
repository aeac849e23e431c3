using Benchbook.Answers;
using Benchbook.Discovery;

namespace Benchbook;

/// <summary>
/// Says what a method returns. Each question gets a new copy of the reader's code, and so new statics.
/// </summary>
internal static class FirstCall
{
    public static Json Describe(byte[] assembly, Func<Assembly, BenchmarkMethod> methodIn, string combination)
    {
#if MONO
        var answer = Answer.OfFirstCall(methodIn(Assembly.Load(assembly)), combination);
#else
        // Collectible, or large statics would fill the heap after a few questions.
        var context = new System.Runtime.Loader.AssemblyLoadContext(null, isCollectible: true);
        var copy = context.LoadFromStream(new System.IO.MemoryStream(assembly));
        var answer = Answer.OfFirstCall(methodIn(copy), combination);
        context.Unload();
#endif
        // A verdict can allow for rounding in one number, by its text, but not in the parts of a larger value.
        var digest = answer.Digest is { HasRoundedParts: false } ? answer.Digest.ToString() : null;
        return new Json { ["text"] = answer.Text, ["digest"] = digest, ["exact"] = answer.IsDecimal ? true : null };
    }
}
