package benchbook.harness;

import com.google.gson.JsonObject;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** What the JIT and the collectors have done since this object was made. */
final class JvmActivity {
    /** The JIT is quiet when it works for less than this share of an iteration. */
    private static final double QUIET_JIT = 0.1;
    /** What compiling the harness itself takes in an iteration. */
    private static final double HARNESS_MILLISECONDS = 5;
    /** Null when only the interpreter runs. */
    private static final CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    private final long compilingBefore = compilingSoFar();
    private final long[] collectionsBefore = new long[COLLECTORS.size()];

    JvmActivity() {
        for (int i = 0; i < collectionsBefore.length; i++) {
            collectionsBefore[i] = COLLECTORS.get(i).getCollectionCount();
        }
    }

    /** The JIT's clock moves only when a compilation ends, so the long ones of its last tier are looked for too. */
    boolean jitHasSettled(long iterationNanoseconds) {
        double allowed = Math.max(HARNESS_MILLISECONDS, QUIET_JIT * iterationNanoseconds / 1e6);
        if (compilingSoFar() - compilingBefore > allowed) {
            return false;
        }
        String queues = DiagnosticCommand.run("Compiler.queue");
        int lastQueue = queues.lastIndexOf("compile queue");
        return !queues.contains("C2 CompilerThread") && (lastQueue < 0 || queues.indexOf("::", lastQueue) < 0);
    }

    JsonObject collections() {
        JsonObject counts = new JsonObject();
        for (int i = 0; i < collectionsBefore.length; i++) {
            GarbageCollectorMXBean collector = COLLECTORS.get(i);
            counts.addProperty(collector.getName(), collector.getCollectionCount() - collectionsBefore[i]);
        }
        return counts;
    }

    private static long compilingSoFar() {
        return JIT == null ? 0 : JIT.getTotalCompilationTime();
    }
}
