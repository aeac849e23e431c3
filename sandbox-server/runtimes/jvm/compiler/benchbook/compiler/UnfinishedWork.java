package benchbook.compiler;

import benchbook.results.ResultKind;
import benchbook.results.Results;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the lazy values and the futures that a benchmark returns or gives to a Blackhole. */
final class UnfinishedWork {
    /** What generated code must do with a method's result. */
    enum Handling {
        NONE,
        AWAIT,
        /** Only the running code can tell what it is. */
        CHECK
    }

    private static final String OBJECT = "java/lang/Object";
    private static final int MAX_CALLS_FOLLOWED = 50;
    /** The library's types that a lazy value or a future can hide behind. */
    private static final Set<String> WIDE_TYPES = Set.of(
            OBJECT, "java/lang/Iterable", "java/lang/AutoCloseable", "java/io/Closeable", "java/io/Serializable",
            "java/lang/Runnable", "scala/concurrent/Awaitable", "scala/collection/IterableOnce", "scala/collection/Iterable",
            "scala/collection/Seq", "scala/collection/LinearSeq", "scala/collection/immutable/Iterable",
            "scala/collection/immutable/Seq", "scala/collection/immutable/LinearSeq");
    /** On a lazy collection of Scala's these give another, though their erased type may be Object. */
    private static final Set<String> SCALA_STEPS = Set.of(
            "map", "flatMap", "flatten", "filter", "filterNot", "collect", "take", "takeWhile", "takeRight", "drop",
            "dropWhile", "dropRight", "slice", "zip", "zipWithIndex", "concat", "$plus$plus", "scanLeft", "tail",
            "distinct", "reverse", "sorted", "sortBy", "tapEach");

    /** What is known of a value. {@code isWide}: its class may be any of several kinds. */
    private record Known(Set<String> supertypes, ResultKind kind, boolean isWide) {}

    private final Bytecode code;
    private final List<ReaderFile> files;
    private final List<Output.Problem> problems = new ArrayList<>();

    UnfinishedWork(Bytecode code, List<ReaderFile> files) {
        this.code = code;
        this.files = files;
    }

    List<Output.Problem> problems() {
        return problems.stream().distinct().toList();
    }

    Handling handlingOf(Bytecode.Method benchmark) {
        List<Known> results = resultsOf(benchmark, new HashSet<>());
        results.stream().filter(result -> result.kind() == ResultKind.LAZY).findFirst().ifPresent(lazy -> {
            String type = ResultKind.nameOf(lazy.supertypes());
            refuse(benchmark, benchmark.node().instructions.getLast(),
                    benchmark.node().name + " returns a lazy " + type + ". " + Results.lazyAdvice(type));
        });
        if (results.stream().anyMatch(result -> result.kind() == ResultKind.AWAITABLE)) {
            return Handling.AWAIT;
        }
        return results.stream().anyMatch(Known::isWide) ? Handling.CHECK : Handling.NONE;
    }

    /** Refuses what a method makes only to give it to a Blackhole, which neither reads nor waits. */
    void checkBlackholes(Bytecode.Method method) {
        List<AbstractInsnNode> calls = new ArrayList<>();
        method.node().instructions.forEach(calls::add);
        calls.removeIf(instruction -> !isConsume(instruction));
        if (calls.isEmpty()) {
            return;
        }
        ValueFlow flow = new ValueFlow(method);
        for (AbstractInsnNode call : calls) {
            flow.operandsOf(call).stream().skip(1).flatMap(Set::stream)
                    .flatMap(maker -> valuesOf(maker, new HashSet<>()).stream()
                            .filter(value -> value.kind() != ResultKind.FINISHED && isUnread(maker, flow)))
                    .findFirst()
                    .ifPresent(value -> refuse(method, call, blackholeMessage(value)));
        }
    }

    private static String blackholeMessage(Known value) {
        String type = ResultKind.nameOf(value.supertypes());
        return value.kind() == ResultKind.LAZY
                ? "The Blackhole is given a lazy " + type + ". " + Results.lazyAdvice(type)
                : "The Blackhole is given a " + type + ", and does not wait for it, so its work would not be measured. "
                        + "Return it, or wait for it and give the Blackhole its value.";
    }

    private static boolean isConsume(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && call.owner.equals("org/openjdk/jmh/infra/Blackhole")
                && (call.name + call.desc).equals("consume(Ljava/lang/Object;)V");
    }

    /** Another method may read what is in a field. */
    private static boolean isUnread(AbstractInsnNode maker, ValueFlow flow) {
        return !(maker instanceof FieldInsnNode) && flow.usersOf(maker).stream().allMatch(user -> isConsume(user)
                || user.getOpcode() == Opcodes.IFNULL
                || user instanceof MethodInsnNode call && (call.name.equals("close")
                        || call.name.equals("<init>") && flow.operandsOf(call).get(0).contains(maker)));
    }

    private List<Known> resultsOf(Bytecode.Method method, Set<Object> seen) {
        Known declared = known(Type.getReturnType(method.node().desc));
        if (!declared.isWide() || method.node().instructions.size() == 0 || seen.size() > MAX_CALLS_FOLLOWED || !seen.add(method)) {
            return List.of(declared);
        }
        ValueFlow flow = new ValueFlow(method);
        List<Known> results = new ArrayList<>();
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (instruction.getOpcode() == Opcodes.ARETURN) {
                flow.operandsOf(instruction).forEach(makers -> makers.forEach(maker -> results.addAll(valuesOf(maker, seen))));
            }
        }
        return results.isEmpty() ? List.of(declared) : results;
    }

    private List<Known> valuesOf(AbstractInsnNode maker, Set<Object> seen) {
        if (maker instanceof MethodInsnNode call) {
            Known result = known(Type.getReturnType(call.desc));
            if (!result.isWide()) {
                return List.of(result);
            }
            Known receiver = known(Type.getObjectType(call.owner));
            if (call.owner.startsWith("scala/") && receiver.kind() == ResultKind.LAZY && SCALA_STEPS.contains(call.name)) {
                return List.of(receiver);
            }
            // With several targets, one of them that is lazy proves nothing about this call.
            List<Bytecode.Method> targets = code.targetsOf(call);
            return targets.size() == 1 && code.readersClass(call.owner) != null ? resultsOf(targets.get(0), seen) : List.of(result);
        }
        if (maker instanceof TypeInsnNode typed && typed.getOpcode() != Opcodes.ANEWARRAY) {
            Known value = known(Type.getObjectType(typed.desc));
            return List.of(typed.getOpcode() == Opcodes.NEW ? new Known(value.supertypes(), value.kind(), false) : value);
        }
        if (maker instanceof InvokeDynamicInsnNode lambda) {
            Known value = known(Type.getReturnType(lambda.desc));
            boolean isIterable = value.supertypes().contains("java.lang.Iterable");
            return List.of(new Known(value.supertypes(), isIterable ? ResultKind.LAZY : value.kind(), false));
        }
        if (maker instanceof FieldInsnNode field) {
            return List.of(known(Type.getType(field.desc)));
        }
        boolean isUnknown = maker.getOpcode() == Opcodes.AALOAD || ValueFlow.isParameter(maker);
        return List.of(known(isUnknown ? Type.getObjectType(OBJECT) : Type.VOID_TYPE));
    }

    private Known known(Type type) {
        if (type.getSort() != Type.OBJECT) {
            return new Known(Set.of(), ResultKind.FINISHED, false);
        }
        String name = type.getInternalName();
        Set<String> supertypes = code.supertypesOf(name);
        ResultKind kind = ResultKind.of(supertypes);
        boolean isWide = WIDE_TYPES.contains(name) || kind == ResultKind.FINISHED && code.readersClass(name) != null
                && code.classNames().anyMatch(each -> code.isSubtype(each, name) && ResultKind.of(code.supertypesOf(each)) != kind);
        return new Known(supertypes, kind, isWide);
    }

    private void refuse(Bytecode.Method method, AbstractInsnNode place, String message) {
        AbstractInsnNode mark = place;
        while (mark != null && !(mark instanceof LineNumberNode)) {
            mark = mark.getPrevious();
        }
        String source = String.valueOf(method.owner().sourceFile);
        ReaderFile file = files.stream().filter(each -> source.startsWith(each.name("."))).findFirst().orElse(files.get(0));
        problems.add(file.errorOnLine(mark instanceof LineNumberNode number ? number.line : 1, message));
    }
}
