package benchbook.chart;

import benchbook.channel.Channel;
import com.google.gson.JsonObject;

/** Lets a plain program draw its own numbers. Values that share a name are the samples of one case. */
public final class Chart {
    private static final int MAX_NAME_LENGTH = 200;
    private static final double MAX_MAGNITUDE = 1e30;

    private Chart() {}

    public static void add(String name, double value) {
        add(name, value, "");
    }

    public static void add(String name, double value, String unit) {
        Channel.send(point(name, value, unit));
    }

    /** Adds a point to the line that is called {@code name}. */
    public static void add(String name, double x, double value, String unit) {
        JsonObject point = point(name, value, unit);
        point.addProperty("x", drawable(x));
        Channel.send(point);
    }

    private static JsonObject point(String name, double value, String unit) {
        JsonObject point = Channel.message("point");
        point.addProperty("name", label(name));
        point.addProperty("unit", label(unit));
        point.addProperty("value", drawable(value));
        return point;
    }

    private static String label(String text) {
        if (text == null || text.length() > MAX_NAME_LENGTH) {
            throw new IllegalArgumentException("A chart's name or unit is text of at most 200 characters.");
        }
        return text;
    }

    private static double drawable(double number) {
        if (!(Math.abs(number) <= MAX_MAGNITUDE)) {
            throw new IllegalArgumentException("A chart cannot show " + number + ".");
        }
        return number;
    }
}
