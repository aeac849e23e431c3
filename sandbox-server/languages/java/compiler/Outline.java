package benchbook.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** What parsing alone tells about a file. */
final class Outline extends TreeScanner<Void, Void> {
    /** Classes, benchmarks, groups and parameters as the reader ordered them; JMH sorts them by name. */
    final List<String> declarationOrder = new ArrayList<>();
    final List<String> imports = new ArrayList<>();
    /** Where the package declaration ends, or 0 without one. */
    final int packageEnd;
    boolean hasBenchmarks;
    /** The binary name of the first class with a main method. */
    String mainClass;

    private final String fileName;
    private final String packagePrefix;
    private final Deque<String> enclosing = new ArrayDeque<>();

    Outline(CompilationUnitTree unit, SourcePositions positions, String fileName) {
        this.fileName = fileName;
        boolean hasPackage = unit.getPackage() != null;
        packageEnd = hasPackage ? (int) positions.getEndPosition(unit, unit.getPackage()) : 0;
        packagePrefix = hasPackage ? unit.getPackageName() + "." : "";
        scan(unit, null);
    }

    @Override
    public Void visitImport(ImportTree tree, Void unused) {
        if (!tree.isStatic()) {
            imports.add(tree.getQualifiedIdentifier().toString());
        }
        return null;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        declarationOrder.add(tree.getSimpleName().toString());
        enclosing.addLast(tree.getSimpleName().toString());
        scan(tree.getMembers(), null);
        enclosing.removeLast();
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        if (annotation(tree.getModifiers(), "Benchmark") != null) {
            hasBenchmarks = true;
            declarationOrder.add(tree.getName().toString());
            scan(annotation(tree.getModifiers(), "Group"), null);
        }
        if (mainClass == null && isMain(tree)) {
            // Methods with no class around them get one that is named after the file.
            mainClass = packagePrefix + (enclosing.isEmpty() ? fileName : String.join("$", enclosing));
        }
        return null;
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        if (annotation(tree.getModifiers(), "Param") != null) {
            declarationOrder.add(tree.getName().toString());
        }
        return null;
    }

    /** Reached for a group's name. */
    @Override
    public Void visitLiteral(LiteralTree tree, Void unused) {
        declarationOrder.add(String.valueOf(tree.getValue()));
        return null;
    }

    private static boolean isMain(MethodTree method) {
        List<? extends VariableTree> parameters = method.getParameters();
        return method.getName().contentEquals("main")
                && (parameters.isEmpty()
                        || parameters.size() == 1 && parameters.get(0).getType().toString().contains("String"));
    }

    private static AnnotationTree annotation(ModifiersTree modifiers, String name) {
        return modifiers.getAnnotations().stream()
                .filter(annotation -> ("." + annotation.getAnnotationType()).endsWith("." + name))
                .findFirst()
                .orElse(null);
    }
}
