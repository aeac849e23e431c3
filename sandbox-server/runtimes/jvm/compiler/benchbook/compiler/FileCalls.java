package benchbook.compiler;

import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What one instruction says about files, as a set of bits. */
final class FileCalls {
    static final int USES = 1;
    static final int SYNCS = 2;

    private static final Pattern FILE_CLASS = Pattern.compile(
            "java/io/(File(In|Out)putStream|FileReader|FileWriter|RandomAccessFile)"
                    + "|java/nio/(file/Files|MappedByteBuffer|channels/(Asynchronous)?FileChannel)|java/util/(zip/Zip|jar/Jar)File");
    /** These open a file when they are given its name. */
    private static final Pattern OPENING_CALL = Pattern.compile(
            "java/(io/Print(Writer|Stream)|util/Formatter)\\.<init>\\(Ljava/(lang/String|io/File);.*"
                    + "|java/util/Scanner\\.<init>\\(Ljava/(io/File|nio/file/Path);.*"
                    + "|java/io/File\\.(create|delete|exists|is[DF]|last|length|list|mkdir|rename).*"
                    // With no network, a URL leads to a file.
                    + "|java/net/URL\\.open.*"
                    + "|scala/io/Source\\$?\\.fromFile.*");
    private static final Pattern SYNCING_CALL = Pattern.compile(
            "java/io/FileDescriptor\\.sync"
                    + "|java/(nio/MappedByteBuffer|nio/channels/(Asynchronous)?FileChannel|lang/foreign/MemorySegment)\\.force");
    private static final Set<String> SYNCING_OPTIONS = Set.of("SYNC", "DSYNC");
    private static final Set<String> SYNCING_MODES = Set.of("rws", "rwd");

    private FileCalls() {}

    static int of(AbstractInsnNode instruction) {
        MethodInsnNode call = Bytecode.callOf(instruction);
        if (call != null) {
            if (!call.owner.startsWith("java/") && !call.owner.startsWith("scala/io/")) {
                return 0;
            }
            String name = call.owner + "." + call.name;
            if (SYNCING_CALL.matcher(name).matches()) {
                return USES | SYNCS;
            }
            return FILE_CLASS.matcher(call.owner).matches() || OPENING_CALL.matcher(name + call.desc).matches() ? USES : 0;
        }
        if (instruction instanceof FieldInsnNode field) {
            return field.owner.equals("java/nio/file/StandardOpenOption") && SYNCING_OPTIONS.contains(field.name) ? SYNCS : 0;
        }
        return instruction instanceof LdcInsnNode constant && SYNCING_MODES.contains(constant.cst) ? SYNCS : 0;
    }
}
