package benchbook.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import benchbook.channel.Channel;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/**
 * A compiler that stays warm. It reads the reader's text, and never loads a class made from it. The exception is
 * {@code generate}, which is only ever sent to a process that is then thrown away.
 */
public final class CompilerHost {
    private static final long TIDY_ABOVE_BYTES = 96 << 20;
    private static final Gson GSON = new Gson();

    private static String classPath;
    private static ScalaCompiler scala;

    private CompilerHost() {}

    /** Takes the class path for the reader's code, and when the build trains it, a file to compile. */
    public static void main(String[] args) throws Exception {
        classPath = args[0];
        Javac javac = new Javac(classPath);
        if (args.length > 1) {
            System.out.println(GSON.toJson(JavaBuild.compile(javac, Files.readString(Path.of(args[1])))));
            return;
        }
        Channel.open();
        Channel.sayHello();
        for (String[] command = Channel.receive(); command != null; command = Channel.receive()) {
            JsonObject reply = Channel.message("reply");
            reply.add("body", answer(javac, command));
            // Before the reply, since the process is frozen after it.
            keepTheHeapSmall();
            Channel.send(reply);
        }
    }

    private static JsonElement answer(Javac javac, String[] command) throws IOException, ReflectiveOperationException {
        return GSON.toJsonTree(switch (command[0]) {
            case "compile" -> JavaBuild.compile(javac, text(command[1]));
            case "check" -> JavaBuild.check(javac, text(command[1]));
            case "compile-scala" -> scala(command[2]).compile(text(command[1]));
            case "check-scala" -> scala(command[2]).check(text(command[1]));
            case "generate" -> ReflectedBuild.complete(javac, classPath, text(command[1]), Jar.decode(command[2]));
            case "vocabulary" -> Vocabulary.read();
            case "javap" -> Javap.list(Jar.decode(command[1]));
            default -> throw new IllegalArgumentException("Unknown command " + command[0]);
        });
    }

    private static ScalaCompiler scala(String jarFolder) throws IOException, ReflectiveOperationException {
        if (scala == null) {
            scala = new ScalaCompiler(Path.of(jarFolder), classPath);
        }
        return scala;
    }

    private static String text(String base64) {
        return new String(Base64.getDecoder().decode(base64), UTF_8);
    }

    /** Left alone, the collector fills the whole heap with finished compilations before it clears any. */
    private static void keepTheHeapSmall() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > TIDY_ABOVE_BYTES) {
            System.gc();
        }
    }
}
