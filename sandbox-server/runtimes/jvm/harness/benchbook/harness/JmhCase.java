package benchbook.harness;

import benchbook.channel.Channel;
import benchbook.results.Results;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.runner.SteppedBenchmark;

/** One benchmark, in one mode, with one value for each parameter. */
@SuppressWarnings("rawtypes") // JMH's own signatures use Result without its type argument.
final class JmhCase {
    private static final int MAX_SECONDARIES = 64;

    private final BenchmarkParams params;
    private final SteppedBenchmark benchmark;
    private final List<IterationResult> sampled = new ArrayList<>();
    private final boolean collectsGarbage;
    private JsonObject observed = RunningJvm.describe();

    JmhCase(JsonObject choices) throws Throwable {
        params = CaseSettings.read(choices);
        collectsGarbage = choices.has("collectsGarbage");
        observed.addProperty("batchSize", String.valueOf(params.getMeasurement().getBatchSize()));
        observed.addProperty("operationsPerCall", String.valueOf(params.getOpsPerInvocation()));
        if (choices.has("isAwaited")) {
            Results.prepareToWait();
        }
        benchmark = new SteppedBenchmark(params);
    }

    /** The path in its jar of the class that has the timed loop. */
    String generatedClass() {
        String target = params.generatedBenchmark();
        return target.substring(0, target.lastIndexOf('.')).replace('.', '/') + ".class";
    }

    JsonObject iterate(boolean measured, double milliseconds, boolean last) throws IOException {
        IterationParams asWritten = measured ? params.getMeasurement() : params.getWarmup();
        if (collectsGarbage) {
            System.gc();
        }
        JvmActivity activity = new JvmActivity();
        MeasuredLoop.reset(params.getThreads());
        PooledTimes.reset();
        IterationResult result = benchmark.iterate(CaseSettings.lasting(asWritten, milliseconds), last);
        Results.checkKept();

        double value = result.getPrimaryResult().getScore();
        if (!Double.isFinite(value)) {
            throw new IllegalStateException("JMH's score for an iteration was " + value + ".");
        }
        double operations = MeasuredLoop.operations();
        long nanoseconds = MeasuredLoop.nanoseconds();
        JsonObject iteration = Channel.message("iteration");
        iteration.addProperty("value", value);
        addPooledValue(iteration, ResultRole.PRIMARY, "");
        iteration.addProperty("operations", operations);
        iteration.addProperty("nanoseconds", nanoseconds);
        iteration.add("core", MeasuredLoop.describeCore());
        if (!measured) {
            iteration.addProperty("settled", activity.jitHasSettled(nanoseconds));
        }
        long bytes = MeasuredLoop.allocatedBytes();
        if (operations > 0 && bytes != ThreadBytes.UNKNOWN) {
            iteration.addProperty("bytes", bytes);
        }
        if (observed != null) {
            iteration.add("observed", observed);
            observed = null;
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

    private static void addPooledValue(JsonObject score, ResultRole role, String label) {
        Double pooled = PooledTimes.of(role, label);
        if (pooled != null) {
            score.addProperty("pooledValue", pooled);
        }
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
            addPooledValue(secondary, ResultRole.SECONDARY, entry.getKey());
            secondary.addProperty("summed", result.getScoreUnit().equals("#"));
            all.add(secondary);
        }
        return all;
    }
}
