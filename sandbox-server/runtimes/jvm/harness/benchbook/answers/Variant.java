package benchbook.answers;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The type of a value, where that is part of the answer. Two variants of one family, such as Left and Right, are
 * different answers. Values of different families cannot be compared: they may be two ways to store one answer.
 * {@code isLoose}: one answer has several forms in this type, so equal values agree but others prove nothing.
 */
record Variant(String family, String name, boolean isLoose) {
    /** {@code isData}: a record or case class, whose own equals tells it from its siblings. */
    static Variant of(Class<?> type, String name, boolean isData) {
        return new Variant(familyOf(type, isData).getName(), type.getName() + " " + name, false);
    }

    Variant loose() {
        return new Variant(family, name, true);
    }

    private static Class<?> familyOf(Class<?> type, boolean isData) {
        Stream<Class<?>> parents = Stream.concat(
                Stream.<Class<?>>ofNullable(type.getSuperclass()).filter(parent -> !parent.getName().startsWith("java.")),
                Arrays.stream(type.getInterfaces()).filter(parent -> parent.getClassLoader() instanceof FreshClasses));
        Class<?> parent = parents.filter(each -> isData || each.isSealed()).findFirst().orElse(null);
        return parent == null ? type : familyOf(parent, isData);
    }
}
