"""Compiles a program so that its stores, pushes and pops go through `log.Hooks`.

Every line keeps its number, and no call gains a frame while the program's own code runs.
"""

import ast
from copy import deepcopy
from functools import lru_cache
from types import CodeType
from typing import TypeGuard

from mazeviz.students.watching.log import HEAP_FUNCTIONS, HOOKS, METHODS


@lru_cache(maxsize=32)
def watched_code(source: str | bytes, path: str) -> CodeType:
    tree = ast.parse(source, path)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    tree = _Rewriter({node.name for node in functions if has_yield(node)}).visit(tree)
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def is_recursive(node: ast.FunctionDef) -> bool:
    calls = [each for each in ast.walk(node) if isinstance(each, ast.Call)]
    return not node.name.startswith("__") and node.name in map(called_name, calls)


def has_yield(node: ast.AST) -> bool:
    """In its own body, and not in a function within it."""
    children = ast.iter_child_nodes(node)
    inner = [each for each in children if not isinstance(each, ast.FunctionDef | ast.Lambda)]
    return isinstance(node, ast.Yield | ast.YieldFrom) or any(map(has_yield, inner))


def rebuilt_by(node: ast.Assign) -> dict[str, ast.expr]:
    """What it makes anew from itself, as `a = a[1:]` does: each name, and a node that reads it."""
    stored = {
        ast.unparse(each)
        for target in node.targets
        for each in ast.walk(target)
        if isinstance(each, ast.Name | ast.Attribute) and isinstance(each.ctx, ast.Store)
    }
    read = {ast.unparse(each): each for each in ast.walk(node.value) if _is_variable(each)}
    # After `cell.link, cell = None, cell.link`, `cell.link` is another object's, or does not exist.
    moved = tuple(f"{name}." for name in stored)
    return {
        name: deepcopy(read[name]) for name in read if name in stored and not name.startswith(moved)
    }


def _is_variable(node: ast.AST) -> TypeGuard[ast.expr]:
    """Whether it reads a name such as `stack` or `self.stack`."""
    if isinstance(node, ast.Attribute):
        return _is_variable(node.value)
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)


def _hook(name: str, at: ast.AST, *arguments: ast.expr | str) -> ast.Call:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    values = [ast.Constant(each) if isinstance(each, str) else each for each in arguments]
    return ast.copy_location(ast.Call(function, values, []), at)


class _Rewriter(ast.NodeTransformer):
    def __init__(self, yielding: set[str]) -> None:
        self._yielding = yielding  # the names of the functions that yield
        self._rebuilt: set[str] = set()  # by the assignment that it is within
        self._entry: ast.FunctionDef | None = None  # the `generate` or `solve` that it is within

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self._entry:
            node.value = _hook("returning", node, node.value or ast.Constant(None))
        return node

    def visit_Subscript(self, node: ast.Subscript | ast.Attribute) -> ast.AST:
        name = "" if isinstance(node.ctx, ast.Load) else ast.unparse(node.value)
        self.generic_visit(node)
        if name:
            node.value = _hook("target", node, node.value, name)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self._as_read(node) or self.visit_Subscript(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._as_read(node) or node

    def _as_read(self, node: ast.Name | ast.Attribute) -> ast.AST | None:
        """The hook that sees a variable's old value, if the assignment is about to replace it."""
        if self._rebuilt and isinstance(node.ctx, ast.Load) and ast.unparse(node) in self._rebuilt:
            return _hook("rebuilding", node, node, ast.unparse(node))
        return None

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called, function = called_name(node), node.func
        # The names are taken first, as the source spells them.
        argument = ast.unparse(node.args[0]) if called in HEAP_FUNCTIONS and node.args else ""
        owner = ast.unparse(getattr(function, "value", function)) if called in METHODS else ""
        self.generic_visit(node)
        if argument:
            node.func = _hook("heap", node, node.func, argument)
        elif called == "setattr" and isinstance(function, ast.Name) and node.args:
            node.args[0] = _hook("target", node, node.args[0], "")
        elif owner and isinstance(function, ast.Attribute):
            node.func = _hook("method", node, function.value, called, owner)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.value, ast.Call) and called_name(node.value) in self._yielding:
            node.value = _hook("unused", node, node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name) or isinstance(node.value, ast.Constant):
            return node
        grown = _hook("grown", node, ast.Name(node.target.id, ast.Load()))
        return [node, ast.copy_location(ast.Expr(grown), node)]

    def visit_Assign(self, node: ast.Assign) -> list[ast.AST]:
        """A list that begins with one entry may be a frontier, so that entry is a push."""
        rebuilt = rebuilt_by(node)
        self._rebuilt = set(rebuilt)
        hooks = [_hook("rebuilt", node, variable, name) for name, variable in rebuilt.items()]
        match node:
            case ast.Assign([ast.Name(name)], ast.List([_]) | ast.Call(args=[ast.List([_])])):
                hooks.append(_hook("grown", node, ast.Name(name, ast.Load())))
        self.generic_visit(node)
        self._rebuilt = set()
        return [node, *(ast.copy_location(ast.Expr(hook), node) for hook in hooks)]

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.test = ast.copy_location(ast.BoolOp(ast.And(), [_hook("turn", node), node.test]), node)
        if self._entry and has_yield(self._entry):
            # A loop that hangs hands back control once, so that the steps before it are shown.
            pause = ast.Expr(ast.Yield(ast.Name(HOOKS, ast.Load())))
            check = ast.If(_hook("must_pause", node), [pause], [])
            node.body.insert(0, ast.copy_location(check, node))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """The calls of a recursive function are a list of its arguments."""
        recursive, outer = is_recursive(node), self._entry
        self._entry = node if node.name in ("generate", "solve") else None
        self.generic_visit(node)
        self._entry = outer
        if recursive:
            names = [ast.Name(each.arg, ast.Load()) for each in node.args.args]
            entering = _hook("calling", node, node.name, ast.Tuple([*names], ast.Load()))
            entering.end_lineno, entering.end_col_offset = node.lineno, node.col_offset
            node.body = [ast.copy_location(ast.With([ast.withitem(entering)], node.body), entering)]
        return node
