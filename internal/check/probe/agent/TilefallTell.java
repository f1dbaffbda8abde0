import java.lang.reflect.*;
import java.util.*;

/** Writes the records that probe.go describes. */
class TilefallTell {
    static final ArrayDeque<Map<String, Object>> frames = new ArrayDeque<>();
    static final Map<Field, Object> fields = new LinkedHashMap<>(); // with the object that has each
    static final Set<Class<?>> classes = new HashSet<>();
    static final Map<String, String> last = new HashMap<>();
    static final Map<String, Object[]> grids = new HashMap<>(); // copies, which are quicker to compare than to write out
    static final List<Class<?>> gridTypes = Arrays.asList(char[][].class, int[][].class, boolean[][].class, String[][].class);
    static final StringBuilder records = new StringBuilder(), value = new StringBuilder();
    static final java.io.PrintStream out = System.out;
    static int lines;
    static String result = "";

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() { flush(); }
        });
        System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
            @Override public void write(int b) { records.append((char) (b & 255)); }
        }));
    }

    static void flush() {
        out.print(records);
        out.flush();
        records.setLength(0);
    }

    static boolean at(int line) {
        lines++;
        tell().append("L ").append(line).append('\n');
        return true;
    }

    static void enter(int line, String name, Object owner) {
        Class<?> type = owner instanceof Class ? (Class<?>) owner : owner.getClass();
        if (classes.add(type)) {
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                if (owner != type || Modifier.isStatic(field.getModifiers())) fields.put(field, owner);
            }
            if (owner == type && fields.size() < type.getDeclaredFields().length) classes.remove(type); // an instance may follow
        }
        tell().append("C ").append(line).append(' ').append(name).append('\n');
        frames.push(new LinkedHashMap<>());
    }

    static int result(int number) {
        result = " ".concat(Integer.toString(number));
        return number;
    }

    static boolean result(boolean truth) { return result(truth ? 1 : 0) == 1; }

    static void leave() {
        tell().append('R').append(result).append('\n');
        result = "";
        frames.pop();
    }

    static void watch(String name, Object variable) { frames.peek().put(name, variable); }

    static StringBuilder tell() {
        try {
            for (Map.Entry<Field, Object> field : fields.entrySet()) look(field.getKey().getName(), field.getKey().get(field.getValue()));
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
        Set<String> seen = new HashSet<>();
        for (Map<String, Object> frame : frames)
            for (Map.Entry<String, Object> local : frame.entrySet())
                if (seen.add(local.getKey())) look(local.getKey(), local.getValue());
        if (lines > 30_000 || frames.size() > 300) {
            records.append("\036E\n");
            flush();
            Runtime.getRuntime().halt(0);
        }
        return records.append('\036');
    }

    static void look(String name, Object variable) {
        if (variable instanceof Boolean) variable = (Boolean) variable ? 1 : 0;
        if (!(variable instanceof Integer || variable instanceof Collection || variable != null && variable.getClass().isArray())) return;
        if (gridTypes.contains(variable.getClass()) && ((Object[]) variable).length <= 16) {
            if (Arrays.deepEquals(grids.get(name), (Object[]) variable)) return;
            grids.put(name, copy((Object[]) variable));
        } else grids.remove(name);
        value.setLength(0);
        put(variable, 0);
        String before = last.get(name);
        if (before == null || !before.contentEquals(value)) {
            last.put(name, value.toString());
            records.append("\036V ").append(name).append(' ').append(value).append('\n');
        }
    }

    static Object[] copy(Object[] grid) {
        Object[] rows = grid.clone();
        for (int i = 0; i < rows.length; i++) {
            if (grid[i] == null) continue;
            rows[i] = Array.newInstance(grid[i].getClass().getComponentType(), Array.getLength(grid[i]));
            System.arraycopy(grid[i], 0, rows[i], 0, Array.getLength(grid[i]));
        }
        return rows;
    }

    static void put(Object cell, int depth) {
        if (cell instanceof CharSequence) cell = depth < 2 ? cell.toString().toCharArray() : (Object) cell.toString().hashCode();
        if (cell instanceof Collection) cell = ((Collection<?>) cell).toArray();
        if (cell instanceof Character) value.append((int) (Character) cell);
        else if (cell instanceof Enum) value.append(((Enum<?>) cell).ordinal());
        else if (cell instanceof Integer || cell instanceof Boolean || cell instanceof Byte || cell == null) value.append(cell);
        else if (!cell.getClass().isArray()) put(depth == 2 ? colorOf(cell) : null, depth);
        else if (depth > 1) value.append("null");
        else {
            value.append('[');
            for (int i = 0, n = Math.min(Array.getLength(cell), depth > 0 || cell instanceof Object[] ? 16 : 200); i < n; i++) {
                if (i > 0) value.append(',');
                if (cell instanceof char[]) value.append((int) ((char[]) cell)[i]);
                else if (cell instanceof int[]) value.append(((int[]) cell)[i]);
                else if (cell instanceof boolean[]) value.append(((boolean[]) cell)[i] ? 1 : 0);
                else put(cell instanceof Object[] ? ((Object[]) cell)[i] : Array.get(cell, i), depth + 1);
            }
            value.append(']');
        }
    }

    /** A cell that is an object has its color in a character or a string. */
    static Object colorOf(Object cell) {
        try {
            for (Field field : cell.getClass().getDeclaredFields()) {
                if (field.getType() != char.class && field.getType() != String.class) continue;
                field.setAccessible(true);
                return field.get(cell);
            }
        } catch (IllegalAccessException | RuntimeException hidden) {
            // It is a class of the library, and so no cell.
        }
        return null;
    }
}
