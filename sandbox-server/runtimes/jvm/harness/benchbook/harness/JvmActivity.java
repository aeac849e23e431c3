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

    /** The JIT's clock moves only when a compilation ends, so its queue is checked too. */
    boolean jitHasSettled(long iterationNanoseconds) {
        boolean wasQuiet = compilingSoFar() - compilingBefore <= QUIET_JIT * iterationNanoseconds / 1e6;
        return wasQuiet && !DiagnosticCommand.run("Compiler.queue").contains("::");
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
