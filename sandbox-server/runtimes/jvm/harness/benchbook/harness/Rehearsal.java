package benchbook.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import benchbook.answers.FirstCall;
import benchbook.channel.Channel;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.util.SampleBuffer;

/** Goes through the harness's motions on an empty method, so that its classes are loaded before they are needed. */
final class Rehearsal {
    private Rehearsal() {}

    static void run() throws Throwable {
        DiagnosticCommand.run("VM.version");
        MeasuredLoop.reset(1);
        MeasuredLoop.enter();
        MeasuredLoop.leave(new SampleBuffer());
        MeasuredLoop.allocatedBytes();
        MeasuredLoop.describeCore();
        JmhCase empty = new JmhCase(emptyChoices());
        StringConstants.make(classFileOf(empty));
        Channel.encode(empty.iterate(false, 0.1, true));
    }

    /** In ns/op. The machine may be busy while it installs, so this waits for the JIT and takes the fastest reading. */
    static double timeEmptyMethod() throws Throwable {
        JmhCase empty = new JmhCase(emptyChoices());
        double fastest = Double.MAX_VALUE;
        for (int tries = 0, settled = 0; settled < 40 && tries < 1000; tries++) {
            JsonObject iteration = empty.iterate(false, 10, false);
            settled += iteration.get("settled").getAsBoolean() ? 1 : 0;
            fastest = Math.min(fastest, iteration.get("value").getAsDouble());
        }
        empty.iterate(true, 1, true);
        return fastest;
    }

    static void ofFirstCall() throws Throwable {
        FirstCall.rehearse(classFileOf(new JmhCase(emptyChoices())));
    }

    private static byte[] classFileOf(JmhCase benchmark) throws IOException {
        try (InputStream file = ClassLoader.getSystemResourceAsStream(benchmark.generatedClass())) {
            return file.readAllBytes();
        }
    }

    private static JsonObject emptyChoices() throws IOException {
        JsonObject choices = JsonParser.parseString("{\"mode\": \"avgt\", \"threads\": 1, \"params\": {}}")
                .getAsJsonObject();
        try (InputStream list = Rehearsal.class.getResourceAsStream(BenchmarkList.BENCHMARK_LIST)) {
            choices.addProperty("entry", new String(list.readAllBytes(), UTF_8).lines().findFirst().orElseThrow());
        }
        return choices;
    }
}
