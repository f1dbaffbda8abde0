import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Puts calls to TilefallTell into a source, by javac's own parser, and compiles it. */
public class TilefallProbe extends TreeScanner<Void, Void> {
    CompilationUnitTree unit;
    SourcePositions positions;
    final TreeMap<Integer, String> insertions = new TreeMap<>();
    final Set<String> locals = new HashSet<>();
    String type, owner;
    boolean returnsNumber;

    public static void main(String[] args) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<String> options = Arrays.asList("-nowarn", "-proc:none", "-cp", ".", "-d", ".");
        JavacTask task = (JavacTask) javac.getTask(null, files, null, options, null, files.getJavaFileObjects(args[0]));
        TilefallProbe probe = new TilefallProbe();
        probe.unit = task.parse().iterator().next();
        probe.positions = Trees.instance(task).getSourcePositions();
        probe.scan(probe.unit, null);
        StringBuilder text = new StringBuilder(probe.unit.getSourceFile().getCharContent(true));
        probe.insertions.descendingMap().forEach(text::insert);
        Files.write(Paths.get(args[0]), text.toString().getBytes(StandardCharsets.UTF_8));
        files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        System.exit(javac.getTask(null, files, null, options, null, files.getJavaFileObjects(args[0])).call() ? 0 : 1);
    }

    int start(Tree tree) { return (int) positions.getStartPosition(unit, tree); }
    int end(Tree tree) { return (int) positions.getEndPosition(unit, tree); }
    long line(Tree tree) { return unit.getLineMap().getLineNumber(start(tree)); }
    void insert(int at, String text) { insertions.merge(at, text, String::concat); }
    String watch(Object name) { return "TilefallTell.watch(\"" + owner + "." + name + "\"," + name + ");"; }

    @Override public Void visitClass(ClassTree tree, Void none) {
        String outer = type;
        type = tree.getSimpleName().toString();
        // A class inside a method is part of that method's line.
        for (Tree member : tree.getMembers()) if (owner == null && (member instanceof MethodTree || member instanceof ClassTree)) scan(member, none);
        type = outer;
        return none;
    }

    @Override public Void visitLambdaExpression(LambdaExpressionTree tree, Void none) { return none; }

    @Override public Void visitMethod(MethodTree tree, Void none) {
        if (tree.getBody() == null || tree.getReturnType() == null) return none;
        owner = tree.getName().toString();
        returnsNumber = tree.getReturnType().toString().matches("int|boolean");
        locals.clear();
        boolean isStatic = tree.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.STATIC);
        int open = start(tree.getBody()) + 1;
        insert(open, "TilefallTell.enter(" + line(tree.getReturnType()) + ",\"" + owner + "\"," + (isStatic ? type + ".class" : "this") + ");");
        for (VariableTree parameter : tree.getParameters()) {
            locals.add(parameter.getName().toString());
            insert(open, watch(parameter.getName()));
        }
        insert(open, "try{");
        scan(tree.getBody(), none);
        insert(end(tree.getBody()) - 1, "}finally{TilefallTell.leave();}");
        owner = null;
        return none;
    }

    @Override public Void visitBlock(BlockTree tree, Void none) { return statements(tree.getStatements()); }
    @Override public Void visitCase(CaseTree tree, Void none) { return tree.getStatements() == null ? none : statements(tree.getStatements()); }
    @Override public Void visitForLoop(ForLoopTree tree, Void none) { return body(tree.getStatement()); }
    @Override public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void none) { return body(tree.getStatement()); }
    @Override public Void visitDoWhileLoop(DoWhileLoopTree tree, Void none) { return body(tree.getStatement()); }

    @Override public Void visitWhileLoop(WhileLoopTree tree, Void none) {
        // javac must still see that "while (true)" never ends.
        if (!tree.getCondition().toString().equals("(true)")) insert(start(tree.getCondition()) + 1, "!TilefallTell.at(" + line(tree) + ")?false:");
        return body(tree.getStatement());
    }

    @Override public Void visitIf(IfTree tree, Void none) {
        body(tree.getThenStatement());
        return tree.getElseStatement() == null ? none : body(tree.getElseStatement());
    }

    @Override public Void visitReturn(ReturnTree tree, Void none) {
        if (returnsNumber) {
            insert(start(tree.getExpression()), " TilefallTell.result(");
            insert(end(tree.getExpression()), ")");
        }
        return none;
    }

    Void body(StatementTree tree) {
        insert(start(tree), "{");
        if (tree instanceof BlockTree && !((BlockTree) tree).getStatements().isEmpty()) scan(tree, null);
        else statements(Collections.singletonList(tree));
        insert(end(tree), "}");
        return null;
    }

    Void statements(List<? extends StatementTree> list) {
        String watches = "";
        for (int i = 0; i < list.size(); i++) {
            StatementTree tree = list.get(i);
            // In "int a, b;" both declarations start at the type.
            if (i == 0 || start(list.get(i - 1)) != start(tree)) insert(start(tree), "TilefallTell.at(" + line(tree) + ");");
            scan(tree, null);
            watches += watches(tree);
            if (i + 1 == list.size() || start(list.get(i + 1)) != start(tree)) {
                insert(end(tree), watches);
                watches = "";
            }
        }
        return null;
    }

    /** Reflection cannot see a local variable, so each statement that sets one passes it on. */
    String watches(Tree tree) {
        if (tree instanceof VariableTree) {
            VariableTree variable = (VariableTree) tree;
            locals.add(variable.getName().toString());
            return variable.getInitializer() == null ? "" : watch(variable.getName());
        }
        if (tree instanceof ExpressionStatementTree) return watches(((ExpressionStatementTree) tree).getExpression());
        if (tree instanceof AssignmentTree) return watches(((AssignmentTree) tree).getVariable());
        if (tree instanceof CompoundAssignmentTree) return watches(((CompoundAssignmentTree) tree).getVariable());
        if (tree instanceof UnaryTree) return watches(((UnaryTree) tree).getExpression());
        return tree instanceof IdentifierTree && locals.contains(tree.toString()) ? watch(tree) : "";
    }
}

/** Writes the records that probe.go describes. */
class TilefallTell {
    static final ArrayDeque<Map<String, Object>> frames = new ArrayDeque<>();
    static final Map<Field, Object> fields = new LinkedHashMap<>(); // with the object that has each
    static final Set<Class<?>> classes = new HashSet<>();
    static final Map<String, String> last = new HashMap<>();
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
        value.setLength(0);
        put(variable, 0);
        String before = last.get(name);
        if (before == null || !before.contentEquals(value)) {
            last.put(name, value.toString());
            records.append("\036V ").append(name).append(' ').append(value).append('\n');
        }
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
