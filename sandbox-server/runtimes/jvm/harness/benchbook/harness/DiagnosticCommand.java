package benchbook.harness;

import java.lang.reflect.Method;

/** Runs a command of jcmd in this JVM. The public way, through the MBean server, would slow every start. */
final class DiagnosticCommand {
    private DiagnosticCommand() {}

    static String run(String command) {
        try {
            // This class loads the native library.
            Class.forName("com.sun.management.internal.PlatformMBeanProviderImpl");
            Class<?> type = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
            Method instance = type.getDeclaredMethod("getDiagnosticCommandMBean");
            Method execute = type.getDeclaredMethod("executeDiagnosticCommand", String.class);
            instance.setAccessible(true);
            execute.setAccessible(true);
            return (String) execute.invoke(instance.invoke(null), command);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This JVM does not run the diagnostic command " + command, e);
        }
    }
}
