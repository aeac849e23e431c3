package benchbook.answers;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeoutException;
import java.util.function.IntToLongFunction;

/**
 * A shape and a hash of a whole value. Equal answers have equal hashes if they have the same shape. Text counts as
 * the list of its characters.
 */
final class Digest {
    private static final int MAX_DEPTH = 500;
    private static final int MAX_PARTS = 3_000_000;
    private static final int MAX_ARRAY_CELLS = 100_000_000;
    private static final long MAX_NANOSECONDS = 1_500_000_000;
    private static final long LIST = 0x243F6A8885A308D3L;
    private static final long WORD = 0x13198A2E03707344L;
    private static final long DECIMAL = 0x452821E638D01377L;
    private static final long LETTER = 0xA4093822299F31D0L;

    /** What makes the shape: all that another method could hold in another way, and still give the same answer. */
    private final Set<String> kinds = new TreeSet<>();
    private final long start = System.nanoTime();
    private boolean hasLooseParts;
    private int parts;
    private long cells;

    private Digest() {}

    /** Null where the value cannot be compared. That never depends on the machine's speed: a time-out is thrown. */
    static String of(Object value) throws ReflectiveOperationException, TimeoutException {
        try {
            Digest digest = new Digest();
            String hash = Long.toHexString(digest.hash(value, 0));
            if (digest.hasLooseParts) {
                // Only an equal value then has the same shape.
                digest.kinds.add(hash);
            }
            return Long.toHexString(digest.hashText(String.join(",", digest.kinds))) + ":" + hash;
        } catch (Incomparable incomparable) {
            return null;
        }
    }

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
        if (shape instanceof Shape.Constant constant) {
            return hashVariant(constant.variant());
        }
        if (shape instanceof Shape.Letter letter) {
            if (depth <= 1) {
                kinds.add(depth == 0 ? "letter" : "text");
            }
            return LETTER + letter.value();
        }
        if (shape instanceof Shape.Text text) {
            // Bytes or a number may stand for the same text.
            if (depth == 0) {
                kinds.add("text");
            }
            return hashText(text.characters());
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
        long[] hashes = new long[elements.size()];
        for (int i = 0; i < hashes.length; i++) {
            if (i % 1024 == 0 && System.nanoTime() - start > MAX_NANOSECONDS) {
                throw new TimeoutException();
            }
            hashes[i] = hash(elements.get(i), depth);
        }
        if (!whole.isOrdered()) {
            // A list may hold a set's elements in any order.
            kinds.add("set at " + depth);
            Arrays.sort(hashes);
        }
        long hash = hashCells(hashes.length, index -> hashes[index]);
        return whole.variant() == null ? hash : mix(hashVariant(whole.variant()), hash);
    }

    private long hashVariant(Variant variant) {
        kinds.add(variant.family());
        hasLooseParts |= variant.isLoose();
        return variant.name().chars().asLongStream().reduce(WORD, Digest::mix);
    }

    private long hashText(CharSequence text) throws Incomparable {
        return hashCells(text.length(), index -> LETTER + text.charAt(index));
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
