package benchbook.compiler;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Which fields hold a file that set-up opened, or an option to open one with. The bits of {@link FileCalls} spread
 * from an instruction to all that is made from its value.
 */
final class OpenFiles {
    /** What was read from a file, or names one, is no way to write to it. */
    private static final Pattern MERE_DATA =
            Pattern.compile("\\[*[VZBCSIJFD]|Ljava/(lang/String|nio/file/Path|io/File);");
    private static final Set<String> READS_ALL = Set.of("readAllLines", "toList", "toArray", "collect");
    private static final Set<String> STORES = Set.of("<init>", "add", "addAll", "put", "set");

    private final Bytecode code;
    private final ToIntFunction<AbstractInsnNode> ofLambda;
    /** Between instructions, fields by their name, and the results of methods. */
    private final Map<Object, Set<Object>> flowsTo = new HashMap<>();
    private final Map<Object, Integer> bits = new HashMap<>();

    /** {@code ofLambda} gives the bits of all that the lambda which an instruction makes can reach. */
    OpenFiles(Bytecode code, ToIntFunction<AbstractInsnNode> ofLambda) {
        this.code = code;
        this.ofLambda = ofLambda;
        code.methods().forEach(method -> {
            ValueFlow flow = new ValueFlow(method);
            method.node().instructions.forEach(instruction -> connect(instruction, method, flow));
        });
        Deque<Object> changed = new ArrayDeque<>(bits.keySet());
        while (!changed.isEmpty()) {
            Object from = changed.pop();
            for (Object to : flowsTo.getOrDefault(from, Set.of())) {
                int before = bits.getOrDefault(to, 0);
                if (bits.merge(to, bits.get(from), (a, b) -> a | b) != before) {
                    changed.push(to);
                }
            }
        }
    }

    int heldBy(FieldInsnNode field) {
        return bits.getOrDefault(nameOf(field), 0);
    }

    private void connect(AbstractInsnNode instruction, Bytecode.Method method, ValueFlow flow) {
        List<Set<AbstractInsnNode>> operands = flow.operandsOf(instruction);
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            connectCall(call, operands);
            return;
        }
        seed(instruction, opcode == Opcodes.INVOKEDYNAMIC ? ofLambda.applyAsInt(instruction) : FileCalls.of(instruction));
        if (instruction instanceof FieldInsnNode field) {
            if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
                link(nameOf(field), field);
            } else if (!operands.isEmpty()) {
                for (AbstractInsnNode maker : operands.get(operands.size() - 1)) {
                    link(maker, nameOf(field));
                    // A constructor's arguments mark only the object that it makes.
                    if (ValueFlow.isParameter(maker) && !method.node().name.equals("<init>")) {
                        link(method.node(), nameOf(field));
                    }
                }
            }
        } else if (opcode == Opcodes.ARETURN) {
            operands.forEach(makers -> makers.forEach(maker -> link(maker, method)));
        } else if (opcode == Opcodes.AASTORE && !operands.isEmpty()) {
            store(operands.get(2), operands.get(0));
        } else if (opcode == Opcodes.CHECKCAST || opcode == Opcodes.AALOAD || opcode == Opcodes.INVOKEDYNAMIC) {
            operands.forEach(makers -> makers.forEach(maker -> link(maker, instruction)));
        }
    }

    /** A method's node stands for its arguments, and the method itself for its result. */
    private void connectCall(MethodInsnNode call, List<Set<AbstractInsnNode>> operands) {
        List<Bytecode.Method> targets = code.targetsOf(call);
        boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC && !operands.isEmpty();
        List<Set<AbstractInsnNode>> arguments = operands.subList(hasReceiver ? 1 : 0, operands.size());
        targets.forEach(target -> arguments.forEach(makers -> makers.forEach(maker -> link(maker, target.node()))));
        if (hasReceiver && STORES.contains(call.name)) {
            arguments.forEach(makers -> store(makers, operands.get(0)));
            if (call.name.equals("<init>")) {
                operands.get(0).forEach(made -> seed(made, FileCalls.of(call)));
            }
        }
        if (!MERE_DATA.matcher(Type.getReturnType(call.desc).getDescriptor()).matches() && !READS_ALL.contains(call.name)) {
            seed(call, FileCalls.of(call));
            operands.forEach(makers -> makers.forEach(maker -> link(maker, call)));
            targets.forEach(target -> link(target, call));
        }
    }

    private void store(Set<AbstractInsnNode> values, Set<AbstractInsnNode> containers) {
        for (AbstractInsnNode container : containers) {
            if (!ValueFlow.isParameter(container)) {
                values.forEach(value -> link(value, container instanceof FieldInsnNode field ? nameOf(field) : container));
            }
        }
    }

    private void seed(Object value, int own) {
        if (own != 0) {
            bits.merge(value, own, (a, b) -> a | b);
        }
    }

    private void link(Object from, Object to) {
        flowsTo.computeIfAbsent(from, unused -> new HashSet<>()).add(to);
    }

    /** Code may name an inherited field by any class that has it. */
    private String nameOf(FieldInsnNode field) {
        return code.lineageOf(field.owner).stream()
                .filter(type -> type.fields.stream().anyMatch(each -> each.name.equals(field.name)))
                .map(type -> type.name)
                .findFirst()
                .orElse(field.owner) + "." + field.name;
    }
}
