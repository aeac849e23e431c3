package benchbook.harness;

import benchbook.channel.Channel;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.SteppedBenchmark;

/** One benchmark, in one mode, with one value for each parameter. */
@SuppressWarnings("rawtypes") // JMH's own signatures use Result without its type argument.
final class JmhCase {
    private static final int MAX_SECONDARIES = 64;
    /** In sample mode JMH allocates some kilobytes within the timed loop, which few calls would get the blame for. */
    private static final int CALLS_THAT_HIDE_THE_HISTOGRAM = 50_000;

    private final BenchmarkParams params;
    private final SteppedBenchmark benchmark;
    private final List<IterationResult> sampled = new ArrayList<>();

    JmhCase(JsonObject choices) {
        params = CaseSettings.read(choices);
        benchmark = new SteppedBenchmark(params);
    }

    JsonObject iterate(boolean measured, double milliseconds, boolean last) {
        IterationParams asWritten = measured ? params.getMeasurement() : params.getWarmup();
        JvmActivity activity = new JvmActivity();
        MeasuredLoop.reset(params.getThreads());
        IterationResult result = benchmark.iterate(CaseSettings.lasting(asWritten, milliseconds), last);

        double value = result.getPrimaryResult().getScore();
        if (!Double.isFinite(value)) {
            throw new IllegalStateException("JMH's score for an iteration was " + value + ".");
        }
        long operations = result.getMetadata().getMeasuredOps();
        long nanoseconds = MeasuredLoop.nanoseconds();
        JsonObject iteration = Channel.message("iteration");
        iteration.addProperty("value", value);
        iteration.addProperty("operations", operations);
        iteration.addProperty("nanoseconds", nanoseconds);
        if (!measured) {
            iteration.addProperty("settled", activity.jitHasSettled(nanoseconds));
        }
        if (operations >= (params.getMode() == Mode.SampleTime ? CALLS_THAT_HIDE_THE_HISTOGRAM : 1)) {
            iteration.addProperty("allocatedBytes", (double) MeasuredLoop.allocatedBytes() / operations);
        }
        iteration.add("collections", activity.collections());
        iteration.add("secondary", describe(secondariesOf(result, measured, last)));
        return iteration;
    }

    /** A percentile of all calls is not the mean of each iteration's, so those come once, at the end. */
    private Map<String, Result> secondariesOf(IterationResult result, boolean measured, boolean last) {
        if (params.getMode() != Mode.SampleTime) {
            return result.getSecondaryResults();
        }
        if (measured) {
            sampled.add(result);
        }
        return last ? new BenchmarkResult(params, sampled).getSecondaryResults() : Map.of();
    }

    private static JsonArray describe(Map<String, Result> secondaries) {
        JsonArray all = new JsonArray();
        for (Map.Entry<String, Result> entry : secondaries.entrySet()) {
            Result result = entry.getValue();
            // A counter that never moved has no time per operation.
            if (!Double.isFinite(result.getScore()) || all.size() == MAX_SECONDARIES) {
                continue;
            }
            JsonObject secondary = new JsonObject();
            secondary.addProperty("name", entry.getKey());
            secondary.addProperty("unit", result.getScoreUnit());
            secondary.addProperty("value", result.getScore());
            secondary.addProperty("summed", result.getScoreUnit().equals("#"));
            all.add(secondary);
        }
        return all;
    }
}
