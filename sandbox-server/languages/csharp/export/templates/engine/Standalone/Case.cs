namespace Benchbook.Standalone;

/// <summary>One method with one set of values under one job, on its way through its processes.</summary>
internal sealed class Case(Json listed, Schedule? preset)
{
    private const double PreciseEnough = 0.02;

    // A benchmark that counts its own calls is about the state that those calls leave.
    private readonly Schedule schedule =
        preset is null || listed.Get<bool>("fixedWork") ? Schedule.Of(listed.Get<Json>("job")) : preset;

    private Worker? worker;
    private int launches, warmups, settledInARow, firstSample;

    public Json Listed => listed;
    public List<double> Samples { get; } = [];
    public List<double> AllocatedBytes { get; } = [];
    public bool HasFailed { get; private set; }

    public bool IsAlive => worker is not null;
    public bool NeedsLaunch => !HasFailed && launches < schedule.Launches;
    public bool NeedsWarmup =>
        IsAlive && (warmups < schedule.Warmup.Least || (warmups < schedule.Warmup.Most && settledInARow < 2));

    public void Launch(Assembly code)
    {
        worker = new Worker(code, listed);
        (launches, warmups, settledInARow, firstSample) = (launches + 1, 0, 0, Samples.Count);
    }

    public void WarmUp()
    {
        warmups++;
        settledInARow = Iterate(measuring: false, schedule.Warmup, last: false)?.IsSettled == true ? settledInARow + 1 : 0;
    }

    public void Measure()
    {
        var (own, stage) = (Samples.Skip(firstSample).ToList(), schedule.Measure);
        var isPrecise = own.Count > 2 && Summary.Error(own) <= own.Average() * PreciseEnough;
        var last = own.Count + 1 >= stage.Most || (own.Count + 1 >= stage.Least && isPrecise);
        if (Iterate(measuring: true, stage, last) is not { } iteration) return;
        Samples.Add(iteration.Nanoseconds);
        if (!double.IsNaN(iteration.AllocatedBytes)) AllocatedBytes.Add(iteration.AllocatedBytes);
    }

    private Iteration? Iterate(bool measuring, Stage stage, bool last)
    {
        var iteration = worker!.Iterate(measuring, stage.Milliseconds, last);
        HasFailed = iteration is null;
        if (HasFailed || last)
        {
            worker.Dispose();
            worker = null;
        }
        return iteration;
    }
}
