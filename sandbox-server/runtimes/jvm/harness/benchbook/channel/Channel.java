package benchbook.channel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.net.InetAddress;
import java.net.Socket;

/** The line to the runner. Its protocol is described in runner/guest-messages.ts. */
public final class Channel {
    private static final int DESCRIPTOR = 3;

    private static BufferedReader commands;
    private static OutputStream messages;

    private Channel() {}

    public static void open() throws IOException, ReflectiveOperationException {
        String loopback = System.getenv("BENCHBOOK_CHANNEL");
        if (loopback == null) {
            Constructor<FileDescriptor> byNumber = FileDescriptor.class.getDeclaredConstructor(int.class);
            byNumber.setAccessible(true);
            FileDescriptor descriptor = byNumber.newInstance(DESCRIPTOR);
            use(new FileInputStream(descriptor), new FileOutputStream(descriptor));
        } else {
            String[] portAndToken = loopback.split(":");
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(portAndToken[0]));
            socket.setTcpNoDelay(true);
            use(socket.getInputStream(), socket.getOutputStream());
            send((portAndToken[1] + "\n").getBytes(UTF_8));
        }
    }

    private static void use(InputStream input, OutputStream output) {
        commands = new BufferedReader(new InputStreamReader(input, UTF_8));
        messages = output;
    }

    public static JsonObject hello() {
        JsonObject hello = message("hello");
        hello.addProperty("cpus", Runtime.getRuntime().availableProcessors());
        return hello;
    }

    /** The next command's fields, or null when the runner has gone. */
    public static String[] receive() throws IOException {
        String line = commands.readLine();
        return line == null ? null : line.split("\t", -1);
    }

    public static JsonObject message(String type) {
        JsonObject message = new JsonObject();
        message.addProperty("type", type);
        return message;
    }

    public static byte[] encode(JsonObject message) {
        return (message + "\n").getBytes(UTF_8);
    }

    public static void send(JsonObject message) {
        send(encode(message));
    }

    public static synchronized void send(byte[] line) {
        try {
            messages.write(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
