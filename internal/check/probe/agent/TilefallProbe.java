import com.sun.source.tree.*;
import com.sun.source.util.*;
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
