package benchbook.answers;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.IntToLongFunction;

/**
 * A hash of a whole value that is equal for equal answers. Text counts as the list of its characters, and a set as
 * the sorted list of its elements.
 */
final class Digest {
    private static final int MAX_DEPTH = 500;
    private static final int MAX_PARTS = 3_000_000;
    private static final int MAX_ARRAY_CELLS = 100_000_000;
    private static final long MAX_NANOSECONDS = 1_500_000_000;
    private static final long LIST = 0x243F6A8885A308D3L;
    private static final long WORD = 0x13198A2E03707344L;
    private static final long DECIMAL = 0x452821E638D01377L;

    private final long start = System.nanoTime();
    private int parts;
    private long cells;

    private Digest() {}

    /** Null where the value cannot be compared. That never depends on the machine's speed: a time-out is thrown. */
    static String of(Object value) throws ReflectiveOperationException, TimeoutException {
        try {
            // A list may hold a set's elements in any order, so the shape keeps the two from being called different.
            boolean isUnordered = Shapes.of(value) instanceof Shape.Parts whole && !whole.isOrdered();
            return (isUnordered ? "set:" : "") + Long.toHexString(new Digest().hash(value, 0));
        } catch (Incomparable incomparable) {
            return null;
        }
    }

    /** A whole number is its own hash, so that sorting hashes sorts numbers. */
    private long hash(Object value, int depth) throws ReflectiveOperationException, TimeoutException, Incomparable {
        Shape shape = Shapes.of(value);
        if (shape instanceof Shape.Whole whole) {
            return whole.value();
        }
        if (shape instanceof Shape.Word word) {
            return mix(WORD, word.text().hashCode());
        }
        // The order of a sum changes its last digits. A lone number can be judged by its text, but a hash cannot.
        if (shape instanceof Shape.Decimal decimal && (depth == 0 || !decimal.isRounded())) {
            return hashDecimal(decimal.value());
        }
        if (shape instanceof Shape.Text text) {
            CharSequence characters = text.characters();
            return characters.length() == 1 ? characters.charAt(0) : hashCells(characters.length(), characters::charAt);
        }
        if (shape instanceof Shape.Wholes array) {
            return hashCells(array.length(), array.element());
        }
        if (shape instanceof Shape.Parts whole && depth < MAX_DEPTH) {
            return hashParts(whole, depth + 1);
        }
        throw new Incomparable();
    }

    private long hashParts(Shape.Parts whole, int depth) throws ReflectiveOperationException, TimeoutException, Incomparable {
        List<Object> elements = new ArrayList<>();
        while (whole.parts().hasNext()) {
            if (++parts > MAX_PARTS) {
                throw new Incomparable();
            }
            elements.add(whole.parts().next());
        }
        boolean isSetOfText = !whole.isOrdered() && elements.stream().allMatch(CharSequence.class::isInstance);
        if (isSetOfText) {
            elements.sort(Comparator.comparing(Object::toString));
        }
        long[] hashes = new long[elements.size()];
        for (int i = 0; i < hashes.length; i++) {
            if (i % 1024 == 0 && System.nanoTime() - start > MAX_NANOSECONDS) {
                throw new TimeoutException();
            }
            hashes[i] = hash(elements.get(i), depth);
        }
        // An object with one field only wraps its answer.
        if (whole.areFields() && hashes.length == 1) {
            return hashes[0];
        }
        if (!whole.isOrdered() && !isSetOfText) {
            Arrays.sort(hashes);
        }
        return hashCells(hashes.length, index -> hashes[index]);
    }

    /** Works on bytes, since the digits of a huge number take long to find. */
    private long hashDecimal(BigDecimal number) throws Incomparable {
        BigDecimal plain = number.scale() > 0 ? number.stripTrailingZeros() : number;
        if (plain.scale() < -10_000) {
            throw new Incomparable();
        }
        int scale = Math.max(0, plain.scale());
        BigInteger digits = plain.setScale(scale).unscaledValue();
        byte[] bytes = digits.toByteArray();
        return mix(DECIMAL + scale, hashCells(bytes.length, index -> bytes[index]));
    }

    private long hashCells(int length, IntToLongFunction cell) throws Incomparable {
        cells += length;
        if (cells > MAX_ARRAY_CELLS) {
            throw new Incomparable();
        }
        long hash = mix(LIST, length);
        for (int i = 0; i < length; i++) {
            hash = mix(hash, cell.applyAsLong(i));
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        long mixed = (Long.rotateLeft(hash, 23) + value) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 29;
    }

    private static final class Incomparable extends Exception {
        private static final long serialVersionUID = 1;
    }
}
