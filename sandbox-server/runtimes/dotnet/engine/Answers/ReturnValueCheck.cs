using Benchbook.Discovery;
using Benchbook.Measuring;

namespace Benchbook.Answers;

/// <summary>
/// Honours ReturnValueValidator: with the same values, a class's methods must return the same answer.
/// </summary>
internal static class ReturnValueCheck
{
    /// <summary>Gives notes, and throws where the validator is to fail on an error.</summary>
    public static IEnumerable<string> Run(IEnumerable<BenchmarkCase> cases)
    {
        var groups = cases
            .Where(found => found.Validator is not null && found.Descriptor.Benchmark.ReturnsValue)
            .GroupBy(found => (found.Parameters.DisplayInfo, found.Combination))
            .Select(group => group.GroupBy(found => found.Descriptor.Benchmark, (_, jobs) => jobs.First()).ToList());
        foreach (var rivals in groups.Where(group => group.Count > 1))
        {
            // Random input differs between instances, and one method may leave a shared one changed for the next.
            // So answers differ only if they do both ways.
            var answers = rivals.ConvertAll(found => Answer.OfFirstCall(found.Descriptor.Benchmark, found.Place));
            if (FirstDifferent(answers) is not null && FirstDifferent(OnOneInstance(rivals)) is not null)
            {
                var (one, other) = FirstDifferent(answers)!.Value;
                var values = rivals[0].Parameters.Count > 0 ? $" with {rivals[0].Parameters.DisplayInfo}" : "";
                var problem = $"ReturnValueValidator: the methods return different values{values}. " +
                    $"{rivals[one].Descriptor.DisplayInfo} returns {answers[one].Text}, and " +
                    $"{rivals[other].Descriptor.DisplayInfo} returns {answers[other].Text}.";
                if (rivals.Exists(found => found.Validator!.FailsOnError))
                    throw new Refusal(problem, rivals[other].Descriptor.Line);
                yield return problem;
            }
            else if (answers.Exists(answer => answer.Digest is null || answer.Digest.Shape != answers[0].Digest?.Shape))
            {
                yield return "ReturnValueValidator could not compare all that the methods of " +
                    $"{Names.Of(rivals[0].Descriptor.Type)} return.";
            }
        }
    }

    private static (int, int)? FirstDifferent(List<Answer> answers)
    {
        for (var other = 1; other < answers.Count; other++)
        {
            if (answers[other].Digest is not { } digest) continue;
            var one = answers.FindIndex(answer => answer.Digest?.Shape == digest.Shape);
            if (answers[one].Digest!.Hash != digest.Hash) return (one, other);
        }
        return null;
    }

    private static List<Answer> OnOneInstance(List<BenchmarkCase> rivals)
    {
        var values = rivals[0].Descriptor.Benchmark.Read(rivals[0].Place);
        var answers = new List<Answer>();
        BenchmarkInstance? setUp = null;
        MethodInfo? lastSetup = null;
        foreach (var found in rivals)
        {
            var benchmark = found.Descriptor.Benchmark;
            var sharesArguments = TypesOf(benchmark).SequenceEqual(TypesOf(rivals[0].Descriptor.Benchmark));
            var own = sharesArguments ? values : benchmark.Read(found.Place);
            var instance = new BenchmarkInstance(benchmark, own, setUp?.Target);
            var setup = benchmark.Fixture<GlobalSetupAttribute>();
            if (setUp is null || setup != lastSetup)
            {
                setUp?.CleanUp();
                instance.SetUp();
                (setUp, lastSetup) = (instance, setup);
            }
            answers.Add(Answer.OfCall(benchmark, instance));
        }
        setUp!.CleanUp();
        return answers;
    }

    private static IEnumerable<Type> TypesOf(BenchmarkMethod benchmark) =>
        benchmark.Method.GetParameters().Select(parameter => parameter.ParameterType);
}
