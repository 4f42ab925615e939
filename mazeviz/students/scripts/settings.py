"""The whole numbers that a script has set, among which is the size that it means its maze to be."""

import ast
from collections.abc import Iterator

from mazeviz.students.source import program_files
from mazeviz.students.watching.log import Log


def settings_of(path: str, log: Log) -> set[int]:
    """The values of its variables and of their attributes, less those that only count or walk."""
    names = _setting_names(list(program_files(path).values()))
    scopes = [scope for frame in log.frames.values() for scope in (frame.f_globals, frame.f_locals)]
    # An object, a class or a module may hold the size too.
    owners = [value for scope in scopes for name, value in scope.items() if name in names]
    scopes += [vars(owner) for owner in owners if hasattr(owner, "__dict__")]
    values = [value for scope in scopes for name, value in scope.items() if name in names]
    return {value for value in values if type(value) is int}


def _setting_names(trees: list[ast.Module]) -> set[str]:
    """The names that are bound outside all loops, and that no `for` counts with."""
    loops = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.For)]
    counters = {name for loop in loops for name in _bound(loop.target)}
    return {name for tree in trees for name in _bound(tree)} - counters


def _bound(node: ast.AST) -> Iterator[str]:
    """The names that it binds outside loops."""
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
            yield name
        case ast.arg(arg=name):
            yield name
        case ast.ClassDef(name=name, body=body):
            yield name
            yield from _bound(ast.Module(body, []))
        case ast.alias():
            yield node.asname or node.name
        case ast.For() | ast.While() | ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _bound(child)
