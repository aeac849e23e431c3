package benchbook.compiler;

import java.util.List;
import org.openjdk.jmh.annotations.Mode;

/** Our two changes to the class that JMH generates for a benchmark. Neither touches a timed loop. */
final class GeneratedSource {
    static final List<Mode> MODES = List.of(Mode.Throughput, Mode.AverageTime, Mode.SampleTime, Mode.SingleShotTime);

    private static final String METHOD_START = "    public ";
    private static final String METHOD_END = "    }";

    private GeneratedSource() {}

    /** Drops the modes that will not run, which is most of javac's work, and marks where each timed loop is called. */
    static String adapt(String text, List<Mode> wanted) {
        StringBuilder adapted = new StringBuilder();
        boolean dropping = false;
        for (String line : text.lines().toList()) {
            if (line.startsWith(METHOD_START)) {
                dropping = MODES.stream().anyMatch(mode -> !wanted.contains(mode) && declaresMethodOf(mode, line));
            }
            if (dropping) {
                dropping = !line.equals(METHOD_END);
            } else if (line.contains("_jmhStub(") && !line.startsWith(METHOD_START)) {
                adapted.append("benchbook.harness.MeasuredLoop.enter();")
                        .append(line)
                        .append("benchbook.harness.MeasuredLoop.leave();\n");
            } else {
                adapted.append(line).append('\n');
            }
        }
        return adapted.toString();
    }

    private static boolean declaresMethodOf(Mode mode, String line) {
        return line.contains("_" + mode + "(InfraControl ") || line.contains("_" + mode.shortLabel() + "_jmhStub(");
    }
}
