"""Runs a solution again and again in one interpreter, each time as if in a new process."""

import ast
import atexit
import builtins
import contextlib
import functools
import gc
import json
import linecache
import os
import shutil
import sys
import tempfile
import threading
import traceback
import types

OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
os.remove("/dev/stdin")  # to become a plain file, which holds each input in turn


def leave(code=0):
    raise SystemExit(code)


def start_thread(thread):
    """A browser's Python has no threads. Solutions start one only to get a larger stack."""
    thread.join = lambda timeout=None: None
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        report(error)


os._exit = leave
threading.Thread.start = start_thread
threading.stack_size = lambda size=0: 0
FRESH = {module: dict(vars(module)) for module in (builtins, sys)}


class EagerAnnotations(ast.NodeTransformer):
    """Evaluates annotations where they stand, as Python did up to 3.13 and so does on the judge."""

    in_function = False

    def visit_FunctionDef(self, node):
        outer, self.in_function = self.in_function, True
        self.generic_visit(node)
        self.in_function = outer
        annotations = [arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg)] + [node.returns]
        return [*(ast.copy_location(ast.Expr(each), each) for each in annotations if each), node]

    def visit_AnnAssign(self, node):
        return node if self.in_function else [node, ast.copy_location(ast.Expr(node.annotation), node)]


@functools.lru_cache(maxsize=1)
def compiled(source, name):
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    tree = ast.parse(source, name)
    if not any(isinstance(node, ast.ImportFrom) and node.module == "__future__" for node in tree.body):
        tree = EagerAnnotations().visit(tree)
    return compile(tree, name, "exec", dont_inherit=True)


def furnish(text, names):
    """Gives the solution an empty folder, and its input on descriptor 0 and in the named files."""
    folder = tempfile.mkdtemp()
    os.chdir(folder)
    for name in ["/dev/stdin", *names]:
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "w") as file:
            file.write(text)
    for descriptor, original in OUTPUTS.items():
        os.dup2(original, descriptor)
    opened = os.open("/dev/stdin", os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, encoding="utf-8", closefd=False)
    sys.setrecursionlimit(1000)
    return folder


def report(error):
    # The first frame is this file's.
    text = "".join(traceback.format_exception(type(error), error, error.__traceback__.tb_next))
    os.write(OUTPUTS[2], text.encode(errors="replace"))


def conclude(run, main):
    """Returns how the solution ended, and its exit status."""
    try:
        code = compiled(run["source"], run["name"])
    except (SyntaxError, ValueError) as error:
        os.write(OUTPUTS[2], "".join(traceback.format_exception_only(error)).encode(errors="replace"))
        return "syntax", 1
    try:
        exec(code, vars(main))
    except SystemExit as error:
        if error.code is None or isinstance(error.code, int):
            return "exit", (error.code or 0) & 255
        os.write(OUTPUTS[2], f"{error.code}\n".encode(errors="replace"))
        return "exit", 1
    except BaseException as error:
        if isinstance(error, ImportError) and error.name in sys.stdlib_module_names and error.name not in sys.modules:
            os.write(OUTPUTS[2], error.name.encode())
            return "unsupported", 1
        if isinstance(error, MemoryError):
            vars(main).clear()  # the report needs some too
            traceback.clear_frames(error.__traceback__)
        report(error)
        return "exit", 1
    return "exit", 0


def execute(request):
    run = json.loads(request)
    folder = furnish(run["input"], run["files"])
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = run["name"]
    sys.argv = [run["name"]]
    ending = conclude(run, main)

    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(Exception):
            stream.flush()
    vars(main).clear()  # which flushes and closes the files that the solution opened
    for module, fresh in FRESH.items():
        vars(module).update(fresh)
    gc.collect(0)
    gc.enable()
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    return json.dumps(ending)
