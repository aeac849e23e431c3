package benchbook.answers;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The reader's classes with static fields of their own. JMH's loop hands each result to {@link FirstCall}. */
final class FreshClasses extends URLClassLoader {
    private static final String BLACKHOLE = "org/openjdk/jmh/infra/Blackhole";
    private static final Map<Character, String> BOXES = Map.of(
            'Z', "Boolean", 'B', "Byte", 'C', "Character", 'S', "Short", 'I', "Integer", 'J', "Long", 'F', "Float", 'D', "Double");

    FreshClasses(Path jar) throws IOException {
        super(new URL[] {jar.toUri().toURL()});
    }

    static boolean isGenerated(String className) {
        return className.contains(".jmh_generated.");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!isGenerated(name) || !name.endsWith("_jmhTest")) {
            return super.findClass(name);
        }
        try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] bytes = redirectResults(file.readAllBytes());
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    /** Generated code gives a Blackhole nothing but what the benchmark returned. */
    static byte[] redirectResults(byte[] generated) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(generated).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new Redirection(super.visitMethod(access, name, type, signature, thrown));
            }
        }, 0);
        return writer.toByteArray();
    }

    private static final class Redirection extends MethodVisitor {
        Redirection(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (!owner.equals(BLACKHOLE) || !name.equals("consume")) {
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
                return;
            }
            char type = descriptor.charAt(1);
            if (BOXES.containsKey(type)) {
                String box = "java/lang/" + BOXES.get(type);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, box, "valueOf", "(" + type + ")L" + box + ";", false);
            }
            String receive = "(L" + BLACKHOLE + ";Ljava/lang/Object;)V";
            super.visitMethodInsn(Opcodes.INVOKESTATIC, "benchbook/answers/FirstCall", "receive", receive, false);
        }
    }
}
