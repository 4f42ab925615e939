"""What a student's file says about itself, read from its syntax tree without running it."""

import ast
import re
import warnings
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

ENTRY_NAMES = ("generate", "solve")
Definitions = dict[str, list[ast.stmt]]


class Entry(NamedTuple):
    """A function that we call. `uses` has the outside names that it or its helpers use."""

    line: int = 1
    takes_frontier: bool = False
    uses: frozenset[str] = frozenset()


@lru_cache(maxsize=32)
def entries(source: bytes) -> dict[str, Entry]:
    """Those of ENTRY_NAMES that the file defines with `def`; failing that, in any way."""
    try:
        with warnings.catch_warnings(action="ignore"):  # running it gives them again
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _headers(source.decode("utf-8-sig", errors="replace"))
    definitions = _definitions(tree)
    bound = [name for name in ENTRY_NAMES if name in definitions]
    # Beside a solver, `generate` may well be the one imported from mazeviz.
    defined = [name for name in bound if isinstance(definitions[name][-1], ast.FunctionDef)]
    return {name: _entry(name, tree, definitions) for name in defined or bound}


def _headers(text: str) -> dict[str, Entry]:
    """A file with a syntax error never runs, but stays in the window until it is mended."""
    headers = re.findall(r"^def\s+(generate|solve)\b([^)]*)", text, re.MULTILINE)
    return {name: Entry(takes_frontier="frontier" in rest) for name, rest in sorted(headers)}


def _definitions(tree: ast.Module) -> Definitions:
    """For each global name, the statements that bind it."""
    found: Definitions = defaultdict(list)

    def visit(node: ast.AST, statement: ast.stmt) -> None:
        statement = node if isinstance(node, ast.stmt) else statement
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                found[name].append(statement)
            case ast.ClassDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
                found[name].append(statement)
            case ast.alias():
                found[node.asname or node.name].append(statement)
            case _:
                for child in ast.iter_child_nodes(node):
                    visit(child, statement)

    for statement in tree.body:
        visit(statement, statement)
    return dict(found)


def _entry(name: str, tree: ast.Module, definitions: Definitions) -> Entry:
    imported_as = {node.asname: node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    uses, waiting = {name}, list(definitions[name])
    while waiting:
        for node in ast.walk(waiting.pop()):
            if isinstance(node, ast.Name) and node.id not in uses:
                uses.add(node.id)
                waiting += definitions.get(node.id, [])
            elif isinstance(node, ast.Attribute):
                uses.add(f".{node.attr}")
    last = definitions[name][-1]
    parameters = last.args.posonlyargs + last.args.args if isinstance(last, ast.FunctionDef) else []
    return Entry(
        last.lineno,
        takes_frontier=[parameter.arg for parameter in parameters[2:3]] == ["frontier"],
        uses=frozenset(imported_as.get(used, used).removeprefix(".") for used in uses),
    )
