"""Exits with solution.py's syntax error as Python words it, or else makes solution.pyc if the source needs that to run as on the judge."""

import __future__
import ast
import sys


class EagerAnnotations(ast.NodeTransformer):
    """Evaluates annotations where they stand, as Python did up to 3.13 and so does on the judge."""

    in_function = found = False

    def evaluating(self, annotations: "list[ast.expr | None]") -> "list[ast.stmt]":
        self.found = self.found or any(annotations)
        return [ast.copy_location(ast.Expr(each), each) for each in annotations if each and not isinstance(each, ast.Starred)]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> "list[ast.stmt]":
        outer, self.in_function = self.in_function, True
        self.generic_visit(node)
        self.in_function = outer
        annotations = [arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg)] + [node.returns]
        return [node] if node.type_params else [*self.evaluating(annotations), node]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        outer, self.in_function = self.in_function, False
        self.generic_visit(node)
        self.in_function = outer
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> "list[ast.stmt]":
        return [node] if self.in_function else [node, *self.evaluating([node.annotation])]


with open("solution.py", "rb") as file:
    source = file.read()
try:
    code = compile(source, "solution.py", "exec", dont_inherit=True)
except SyntaxError as error:
    import traceback

    sys.exit("".join(traceback.format_exception_only(type(error), error)))

if sys.version_info >= (3, 14) and not code.co_flags & __future__.annotations.compiler_flag:
    import importlib.util
    import marshal

    eager = EagerAnnotations()
    tree = eager.visit(ast.parse(source))
    if eager.found:
        with open("solution.pyc", "wb") as file:
            file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(tree, "solution.py", "exec", dont_inherit=True)))
