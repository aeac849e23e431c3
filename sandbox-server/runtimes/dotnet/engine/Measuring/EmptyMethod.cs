namespace Benchbook.Measuring;

/// <summary>What a call costs when the method does nothing. It is never subtracted: the coach compares with it.</summary>
internal sealed class EmptyMethod
{
    private const long Calls = 8192;

    public static Cost Time()
    {
        var method = typeof(EmptyMethod).GetMethod(nameof(Nothing))!;
        var loop = new CallLoop(new EmptyMethod(), method, [], RunMode.UsualUnrollFactor);
        var fastest = double.MaxValue;
        for (var reading = 0; reading < 50; reading++) fastest = Math.Min(fastest, loop.Time(Calls));
        return new Cost { Calls = Calls, Nanoseconds = fastest };
    }

    [MethodImpl(EachTurn.CompiledOnce | MethodImplOptions.NoInlining)]
    public void Nothing() { }
}
