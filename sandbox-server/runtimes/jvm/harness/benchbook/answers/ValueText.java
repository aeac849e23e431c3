package benchbook.answers;

import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;

/** The start of a value, for people to read. It calls no toString of the reader's, which may print an address. */
final class ValueText {
    private static final int MAX_LENGTH = 120;
    /** Finding more digits than these takes noticeable time. */
    private static final int MAX_BITS = 200_000;
    /** What is shown of each end of an exact number that is too long. */
    private static final int END_LENGTH = 20;

    private final StringBuilder text = new StringBuilder();

    private ValueText() {}

    static String of(Object value) throws ReflectiveOperationException {
        ValueText writer = new ValueText();
        writer.write(value);
        if (!writer.isFull()) {
            return writer.text.toString();
        }
        boolean splitsPair = Character.isHighSurrogate(writer.text.charAt(MAX_LENGTH - 1));
        return writer.text.substring(0, splitsPair ? MAX_LENGTH - 1 : MAX_LENGTH) + "…";
    }

    private void write(Object value) throws ReflectiveOperationException {
        Shape shape = Shapes.of(value);
        if (shape instanceof Shape.Word word) {
            text.append(word.text());
        } else if (shape instanceof Shape.Whole whole) {
            text.append(whole.value());
        } else if (shape instanceof Shape.Decimal decimal) {
            String digits = digitsOf(decimal.value(), decimal.isRounded());
            // The point tells that its last digits are not exact.
            text.append(digits).append(decimal.isRounded() && digits.matches("-?\\d+") ? ".0" : "");
        } else if (shape instanceof Shape.Constant constant) {
            text.append(constant.text());
        } else if (shape instanceof Shape.Letter letter) {
            String quoted = new JsonPrimitive(letter.value()).toString();
            text.append('\'').append(quoted, 1, quoted.length() - 1).append('\'');
        } else if (shape instanceof Shape.Text string) {
            CharSequence all = string.characters();
            text.append(new JsonPrimitive(all.subSequence(0, Math.min(all.length(), MAX_LENGTH)).toString()));
        } else if (shape instanceof Shape.Wholes array) {
            text.append('[');
            for (int i = 0; i < array.length() && !isFull(); i++) {
                text.append(i == 0 ? "" : ", ").append(array.element().applyAsLong(i));
            }
            text.append(']');
        } else if (shape instanceof Shape.Parts whole) {
            text.append(whole.opening());
            for (String separator = ""; !isFull() && whole.parts().hasNext(); separator = ", ") {
                text.append(separator);
                write(whole.parts().next());
            }
            text.append(whole.closing());
        } else {
            text.append('<').append(((Shape.Opaque) shape).name()).append('>');
        }
    }

    /** A verdict allows for rounding in a text that reads as a number, so that of a shortened exact number must not. */
    private static String digitsOf(BigDecimal number, boolean isRounded) {
        if (number.unscaledValue().bitLength() > MAX_BITS) {
            return "<a number of " + number.unscaledValue().bitLength() + " bits>";
        }
        boolean fits = number.precision() + Math.abs((long) number.scale()) < MAX_LENGTH - 3;
        if (fits) {
            return number.stripTrailingZeros().toPlainString();
        }
        if (isRounded) {
            return number.stripTrailingZeros().toString();
        }
        String all = number.toString().replace("E", "×10^");
        if (all.length() <= 2 * END_LENGTH) {
            return all;
        }
        return all.substring(0, END_LENGTH) + "…" + all.substring(all.length() - END_LENGTH) + " (" + number.precision() + " digits)";
    }

    private boolean isFull() {
        return text.length() > MAX_LENGTH;
    }
}
