package benchbook.answers;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.function.IntToLongFunction;

/** The outermost layer of a value, without what does not matter to an answer, such as the class of a list. */
sealed interface Shape {
    /** Null, a boolean, or a number that has no digits, such as NaN. */
    record Word(String text) implements Shape {}

    record Whole(long value) implements Shape {}

    /** A number that is no long. It is rounded when it comes from floating point. */
    record Decimal(BigDecimal value, boolean isRounded) implements Shape {}

    /** An enum's constant, a case object, or a value such as a date, which its type and text describe. */
    record Constant(String text, Variant variant) implements Shape {}

    record Letter(char value) implements Shape {}

    record Text(CharSequence characters) implements Shape {}

    /** An array of whole numbers, which is too slow to read as objects. */
    record Wholes(int length, IntToLongFunction element) implements Shape {}

    /** The elements of a collection, or the fields of an object. They can be read once. The variant may be null. */
    record Parts(String opening, Iterator<?> parts, String closing, boolean isOrdered, Variant variant) implements Shape {}

    /** A value for which equality has no meaning, or none that we know. */
    record Opaque(String name) implements Shape {}
}
