package benchbook.compiler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Which instructions of one method made the values that each instruction takes, seen through local variables. A
 * parameter is made by a load that is not in the method.
 */
final class ValueFlow {
    /** The analysis keeps every variable for every instruction, so a huge method is left out. */
    private static final long MAX_CELLS = 2_000_000;

    private final Map<AbstractInsnNode, List<Set<AbstractInsnNode>>> operands = new LinkedHashMap<>();

    ValueFlow(Bytecode.Method method) {
        if ((long) method.node().instructions.size() * (method.node().maxLocals + method.node().maxStack) > MAX_CELLS) {
            return;
        }
        try {
            new Analyzer<>(new Recorder()).analyze(method.owner().name, method.node());
        } catch (AnalyzerException invalid) {
            throw new IllegalStateException("A compiler wrote invalid code for " + method.node().name, invalid);
        }
    }

    /** For each operand, the receiver first, all that may have made it. */
    List<Set<AbstractInsnNode>> operandsOf(AbstractInsnNode instruction) {
        return operands.getOrDefault(instruction, List.of());
    }

    /** The instructions that take what this one made. */
    List<AbstractInsnNode> usersOf(AbstractInsnNode maker) {
        return operands.keySet().stream()
                .filter(user -> operandsOf(user).stream().anyMatch(makers -> makers.contains(maker)))
                .toList();
    }

    static boolean isParameter(AbstractInsnNode maker) {
        return maker instanceof VarInsnNode;
    }

    private final class Recorder extends SourceInterpreter {
        Recorder() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            return new SourceValue(type.getSize(), new VarInsnNode(Opcodes.ALOAD, local));
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            note(instruction, List.of(value));
            return super.unaryOperation(instruction, value);
        }

        @Override
        public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
            note(instruction, List.of(first, second));
            return super.binaryOperation(instruction, first, second);
        }

        @Override
        public SourceValue ternaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second, SourceValue third) {
            note(instruction, List.of(first, second, third));
            return super.ternaryOperation(instruction, first, second, third);
        }

        @Override
        public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> values) {
            note(instruction, values);
            return super.naryOperation(instruction, values);
        }

        /** The analyzer comes back to an instruction whenever it learns more, so the last visit knows all. */
        private void note(AbstractInsnNode instruction, List<? extends SourceValue> values) {
            List<Set<AbstractInsnNode>> makers = new ArrayList<>();
            values.forEach(value -> makers.add(new LinkedHashSet<>(value.insns)));
            operands.put(instruction, makers);
        }
    }
}
