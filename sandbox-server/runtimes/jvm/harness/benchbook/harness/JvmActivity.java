package benchbook.harness;

import com.google.gson.JsonObject;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** What the JIT and the collectors have done since this object was made. */
final class JvmActivity {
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

    long compilingMilliseconds() {
        return compilingSoFar() - compilingBefore;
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
