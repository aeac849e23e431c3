package benchbook.harness;

import benchbook.channel.Channel;
import com.google.gson.JsonParser;
import java.io.IOException;

/** The process that runs one case of a benchmark, or one plain program. */
public final class Harness {
    private Harness() {}

    public static void main(String[] args) throws Exception {
        // Every process rehearses, spare or not, so that all cases start from the same state.
        Rehearsal.run();
        if (args.length > 0) {
            System.out.println(Rehearsal.timeEmptyMethod());
            return;
        }
        Channel.open();
        Failures.watchOtherThreads();
        Channel.sayHello();
        try {
            obey();
        } catch (Throwable thrown) {
            Failures.report(thrown);
        }
    }

    private static void obey() throws IOException, ReflectiveOperationException {
        JmhCase benchmark = null;
        for (String[] command = Channel.receive(); command != null; command = Channel.receive()) {
            switch (command[0]) {
                case "library" -> ReaderCode.addLibrary(command[1]);
                case "load" -> ReaderCode.load(command[1]);
                case "directives" -> CompilerDirectives.add(command[1]);
                case "benchmark" -> benchmark = new JmhCase(JsonParser.parseString(command[1]).getAsJsonObject());
                case "iterate" -> Channel.send(benchmark.iterate(
                        command[1].equals("measure"), Double.parseDouble(command[2]), command[3].equals("last")));
                case "main" -> {
                    ReaderCode.runMain(command[1]);
                    // The JVM ends when the program's other threads have.
                    return;
                }
                default -> throw new IllegalArgumentException("Unknown command " + command[0]);
            }
        }
        Runtime.getRuntime().halt(0);
    }
}
