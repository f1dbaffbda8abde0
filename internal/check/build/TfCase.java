import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;

/**
 * Runs a solution on many inputs in one JVM, with fresh classes for each. The arguments are the solution's class and
 * the files that get the input too. A blank line ends each input, and a zero byte each output, which starts with "+" if the run ended well.
 */
public class TfCase extends ClassLoader implements Runnable {
    static final String EXIT = "tilefall.exit";
    static String main;
    static volatile boolean failed;

    /** Stands for System.exit in the solution's copy. */
    public static void exit(int status) {
        if (System.getProperty(EXIT) == null) System.exit(status);
        System.out.close();
        System.setProperty(EXIT, String.valueOf(status));
        throw new Error(EXIT);
    }

    public static void main(String[] args) throws Exception {
        main = args[0];
        PrintStream out = System.out;
        System.setErr(new PrintStream(new Output()));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder text = new StringBuilder();
        for (String line; (line = in.readLine()) != null; ) {
            if (!line.isEmpty()) {
                text.append(line).append('\n');
                continue;
            }
            byte[] input = text.toString().getBytes();
            text.setLength(0);
            for (int i = 1; i < args.length; i++) Files.write(Paths.get(args[i]), input);
            Output output = new Output();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(output));
            System.setProperty(EXIT, "0");
            failed = false;
            runAlone();
            out.print(failed || output.size() >= Output.MOST || !System.getProperty(EXIT).equals("0") ? "" : "+".concat(output.toString().replace('\0', '?')));
            out.print('\0');
            out.flush();
        }
    }

    /** A thread cannot be stopped, so one that hangs ends the batch. */
    static void runAlone() throws InterruptedException {
        ThreadGroup group = new ThreadGroup("solution") {
            @Override public void uncaughtException(Thread thread, Throwable error) { fail(error); }
        };
        new Thread(group, new TfCase(), "main").start();
        for (Thread[] live = new Thread[1]; group.enumerate(live) > 0; ) {
            live[0].join(500);
            if (live[0].isAlive()) Runtime.getRuntime().halt(0);
        }
    }

    static void fail(Throwable error) { failed |= !EXIT.equals(error.getMessage()); }

    TfCase() { super(getSystemClassLoader().getParent()); }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] code = Files.readAllBytes(Paths.get(System.getProperty("java.class.path"), name.replace('.', '/').concat(".class")));
            return defineClass(name, code, 0, code.length);
        } catch (IOException absent) {
            throw new ClassNotFoundException(name);
        }
    }

    @Override public void run() {
        try {
            Method start = loadClass(main).getMethod("main", String[].class);
            start.setAccessible(true);
            start.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause());
        } catch (ReflectiveOperationException error) {
            fail(error);
        }
    }

    /** Keeps only the start of what is written. */
    static class Output extends ByteArrayOutputStream {
        static final int MOST = 1000;
        @Override public void write(int b) { if (size() < MOST) super.write(b); }
        @Override public void write(byte[] bytes, int from, int length) { if (size() < MOST) super.write(bytes, from, length); }
    }
}
