package benchbook.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Optional;

/** A line of JMH's benchmark list, with what the runner needs to plan. What the source leaves open is null. */
record BenchmarkEntry(
        String entry,
        String className,
        String name,
        List<String> modes,
        Map<String, String[]> params,
        Integer threads,
        int[] threadGroups,
        List<String> members,
        Integer operationsPerInvocation,
        Integer batchSize,
        Integer forks,
        Integer warmupForks,
        Integer warmups,
        Double warmupMilliseconds,
        Integer iterations,
        Double iterationMilliseconds,
        String jvm,
        List<String> jvmArgs) {

    static BenchmarkEntry of(BenchmarkListEntry entry) {
        List<String> jvmArgs = new ArrayList<>(entry.getJvmArgsPrepend().orElse(List.of()));
        jvmArgs.addAll(entry.getJvmArgs().orElse(List.of()));
        jvmArgs.addAll(entry.getJvmArgsAppend().orElse(List.of()));
        return new BenchmarkEntry(
                entry.toLine(),
                entry.getUserClassQName(),
                nameOf(entry),
                modesOf(entry).stream().map(Mode::shortLabel).toList(),
                entry.getParams().orElse(Map.of()),
                entry.getThreads().orElse(null),
                entry.getThreadGroups(),
                List.copyOf(entry.getThreadGroupLabels().orElse(List.of())),
                entry.getOperationsPerInvocation().orElse(null),
                entry.getMeasurementBatchSize().orElse(null),
                entry.getForks().orElse(null),
                entry.getWarmupForks().orElse(null),
                entry.getWarmupIterations().orElse(null),
                milliseconds(entry.getWarmupTime()),
                entry.getMeasurementIterations().orElse(null),
                milliseconds(entry.getMeasurementTime()),
                entry.getJvm().orElse(null),
                jvmArgs);
    }

    static String nameOf(BenchmarkListEntry entry) {
        return entry.getUsername().substring(entry.getUserClassQName().length() + 1);
    }

    static List<Mode> modesOf(BenchmarkListEntry entry) {
        return entry.getMode() == Mode.All ? GeneratedSource.MODES : List.of(entry.getMode());
    }

    private static Double milliseconds(Optional<TimeValue> time) {
        return time.hasValue() ? time.get().convertTo(TimeUnit.NANOSECONDS) / 1e6 : null;
    }
}
