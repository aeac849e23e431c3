package benchbook.compiler;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Whether a benchmark can reach a file, and can ask for it to be written to a disk. Fixtures are not timed, so their own calls do not count. */
final class FileUse {
    private final Bytecode code;
    /** Null when no code has anything to do with files. */
    private final OpenFiles openFiles;

    FileUse(Bytecode code) {
        this.code = code;
        boolean hasFiles = code.methods()
                .flatMap(method -> Arrays.stream(method.node().instructions.toArray()))
                .anyMatch(instruction -> FileCalls.of(instruction) != 0);
        openFiles = hasFiles
                ? new OpenFiles(code, lambda -> FileCalls.of(lambda) | bitsFrom(calledBy(lambda, null), null, FileCalls::of))
                : null;
    }

    /** Described in compiler-output.ts. */
    record Files(String use, List<String> syncingValues) {}

    /** Null when it reaches no file. */
    Files of(List<Bytecode.Method> benchmark, ClassNode benchmarkClass) {
        if (openFiles == null) {
            return null;
        }
        int bits = bitsFrom(benchmark, benchmarkClass, instruction ->
                FileCalls.of(instruction) | (instruction instanceof FieldInsnNode field ? openFiles.heldBy(field) : 0));
        String use = (bits & FileCalls.SYNCS) == 0 ? "used" : "synced";
        return (bits & FileCalls.USES) == 0 ? null : new Files(use, FileCalls.syncingValues(bits));
    }

    private int bitsFrom(List<Bytecode.Method> roots, ClassNode benchmarkClass, ToIntFunction<AbstractInsnNode> bitsOf) {
        Set<Bytecode.Method> reached = new HashSet<>(roots);
        Deque<Bytecode.Method> waiting = new ArrayDeque<>(roots);
        int bits = 0;
        while (!waiting.isEmpty()) {
            for (AbstractInsnNode instruction : waiting.pop().node().instructions) {
                bits |= bitsOf.applyAsInt(instruction);
                calledBy(instruction, benchmarkClass).stream().filter(reached::add).forEach(waiting::push);
            }
        }
        return bits;
    }

    private List<Bytecode.Method> calledBy(AbstractInsnNode instruction, ClassNode benchmarkClass) {
        if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
            return calledByLibraries(made.desc);
        }
        MethodInsnNode call = Bytecode.callOf(instruction);
        if (call == null) {
            return List.of();
        }
        // An inherited benchmark calls the methods of its own subclass, and not those of the others.
        boolean isOnBenchmark = benchmarkClass != null && call.getOpcode() == Opcodes.INVOKEVIRTUAL
                && code.readersClass(call.owner) != null && code.isSubtype(benchmarkClass.name, call.owner);
        return isOnBenchmark ? code.resolve(benchmarkClass.name, call.name + call.desc).stream().toList() : code.targetsOf(call);
    }

    /** Those methods of a new object that a library's type declares, such as a task's run. */
    private List<Bytecode.Method> calledByLibraries(String className) {
        if (code.readersClass(className) == null) {
            return List.of();
        }
        Set<String> known = code.supertypesOf(className).stream()
                .flatMap(name -> code.libraryClass(name).stream())
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .map(method -> method.getName())
                .collect(Collectors.toSet());
        return code.lineageOf(className).stream()
                .flatMap(type -> type.methods.stream().filter(node -> known.contains(node.name)).map(node -> new Bytecode.Method(type, node)))
                .toList();
    }
}
