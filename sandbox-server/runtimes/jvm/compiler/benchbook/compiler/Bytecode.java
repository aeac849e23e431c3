package benchbook.compiler;

import benchbook.results.ResultKind;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** The reader's compiled classes, parsed and never loaded. Class names have slashes, as in a class file. */
final class Bytecode implements AutoCloseable {
    record Method(ClassNode owner, MethodNode node) {}

    private final Map<String, ClassNode> classes = new LinkedHashMap<>();
    private final Map<String, List<Method>> bySignature = new HashMap<>();
    private final Map<String, Set<String>> supertypes = new HashMap<>();
    private final URLClassLoader libraries;

    Bytecode(Map<String, byte[]> compiled, List<Path> classPath) throws IOException {
        libraries = new URLClassLoader(OwnCompiler.urlsOf(classPath));
        for (byte[] bytes : compiled.values()) {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
            classes.put(type.name, type);
            for (MethodNode node : type.methods) {
                bySignature.computeIfAbsent(node.name + node.desc, unused -> new ArrayList<>()).add(new Method(type, node));
            }
        }
    }

    Stream<Method> methods() {
        return classes.values().stream().flatMap(type -> type.methods.stream().map(node -> new Method(type, node)));
    }

    Stream<String> classNames() {
        return classes.keySet().stream();
    }

    /** Null for a library's class. */
    ClassNode readersClass(String name) {
        return classes.get(name);
    }

    /** JMH writes a nested class with dots. */
    ClassNode classOf(BenchmarkListEntry entry) {
        String wanted = entry.getUserClassQName().replace('$', '.');
        return classes.values().stream()
                .filter(type -> type.name.replace('/', '.').replace('$', '.').equals(wanted))
                .findFirst()
                .orElseThrow();
    }

    /** A benchmark's method, or those of a group. */
    List<Method> methodsOf(BenchmarkListEntry entry) {
        ClassNode type = classOf(entry);
        return lineageOf(type.name).stream()
                .flatMap(owner -> owner.methods.stream())
                .filter(node -> BenchmarkEntry.nameOf(entry).equals(benchmarkNameOf(node)))
                .flatMap(node -> resolve(type.name, node.name + node.desc).stream())
                .distinct()
                .toList();
    }

    /** A group's name, or the method's own. Null for a method that is no benchmark. */
    private static String benchmarkNameOf(MethodNode node) {
        if ((node.access & Opcodes.ACC_BRIDGE) != 0 || annotation(node, "Benchmark").isEmpty()) {
            return null;
        }
        // Its values are a list of names and values in turn, and "group" is the default.
        return annotation(node, "Group").map(group -> group.values == null ? "group" : (String) group.values.get(1)).orElse(node.name);
    }

    private static Optional<AnnotationNode> annotation(MethodNode node, String name) {
        return Stream.ofNullable(node.visibleAnnotations)
                .flatMap(List::stream)
                .filter(each -> each.desc.equals("Lorg/openjdk/jmh/annotations/" + name + ";"))
                .findFirst();
    }

    /** The method that an object of exactly this class has. */
    Optional<Method> resolve(String className, String signature) {
        List<Method> candidates = bySignature.getOrDefault(signature, List.of());
        return lineageOf(className).stream()
                .flatMap(type -> candidates.stream().filter(method -> method.owner() == type))
                .findFirst();
    }

    /** The reader's methods that a call may run. */
    List<Method> targetsOf(MethodInsnNode call) {
        List<Method> targets = new ArrayList<>(resolve(call.owner, call.name + call.desc).stream().toList());
        if (call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE) {
            bySignature.getOrDefault(call.name + call.desc, List.of()).stream()
                    .filter(method -> !method.owner().name.equals(call.owner) && isSubtype(method.owner().name, call.owner))
                    .forEach(targets::add);
        }
        return targets;
    }

    /** The call that an instruction makes, or that the lambda which it creates will make. Null for any other. */
    static MethodInsnNode callOf(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode lambda && lambda.bsmArgs.length > 1 && lambda.bsmArgs[1] instanceof Handle body) {
            boolean isVirtual = body.getTag() == Opcodes.H_INVOKEVIRTUAL || body.getTag() == Opcodes.H_INVOKEINTERFACE;
            return new MethodInsnNode(isVirtual ? Opcodes.INVOKEVIRTUAL : Opcodes.INVOKESTATIC, body.getOwner(), body.getName(), body.getDesc());
        }
        return instruction instanceof MethodInsnNode call ? call : null;
    }

    /** The reader's classes that it is or extends, nearest first, and then the interfaces. */
    List<ClassNode> lineageOf(String className) {
        List<ClassNode> lineage = new ArrayList<>();
        for (ClassNode type = classes.get(className); type != null; type = classes.get(type.superName)) {
            lineage.add(type);
        }
        for (int i = 0; i < lineage.size(); i++) {
            lineage.get(i).interfaces.stream().map(classes::get).filter(type -> type != null && !lineage.contains(type)).forEach(lineage::add);
        }
        return lineage;
    }

    boolean isSubtype(String className, String of) {
        return supertypesOf(className).contains(of.replace('/', '.'));
    }

    /** With dots, as {@link ResultKind} takes them. */
    Set<String> supertypesOf(String className) {
        Set<String> names = supertypes.get(className);
        if (names == null) {
            names = new HashSet<>(Set.of(className.replace('/', '.')));
            ClassNode type = classes.get(className);
            if (type == null) {
                names.addAll(libraryClass(className).map(ResultKind::supertypesOf).orElse(Set.of()));
            } else {
                names.addAll(supertypesOf(type.superName));
                for (String each : type.interfaces) {
                    names.addAll(supertypesOf(each));
                }
            }
            supertypes.put(className, names);
        }
        return names;
    }

    Optional<Class<?>> libraryClass(String className) {
        try {
            return Optional.of(Class.forName(className.replace('/', '.'), false, libraries));
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }
}
