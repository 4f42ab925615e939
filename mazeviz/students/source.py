"""What a student's file says about itself, read from its syntax tree without running it."""

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mazeviz.algorithms.record import Form
from mazeviz.common.errors import BadInput
from mazeviz.students.watching.rewriting import called_name, has_yield, is_recursive, rebuilt_by

ENTRY_NAMES = ("generate", "solve")
SIZE_LIMIT = 1_000_000
# A file that uses one of these at its top level would draw or wait as soon as it was loaded.
INTERACTIVE = frozenset(
    ("pygame", "turtle", "tkinter", "OpenGL", "glfw", "matplotlib", "pyglet", "arcade", "curses")
) | {"input", "sleep"}
WINDOW_CALLS = {"set_mode", "Tk", "Screen", "Turtle", "glutInit", "create_window"}
Definitions = dict[str, list[ast.stmt]]


class EntryPoint(NamedTuple):
    """A function that we call. `uses` has the outside names that it or its helpers use."""

    line: int = 1
    takes_frontier: bool = False
    uses: frozenset[str] = frozenset()
    form: Form = Form.YIELDS


def read_source(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(SIZE_LIMIT)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"cannot read {path}: {cause}; `mazeviz new FILE.py` makes one") from None


def program_files(path: str) -> dict[Path, ast.Module]:
    """The file, and those beside it that it imports, directly or not, with their syntax trees."""
    files, trees = [Path(path)], {}
    for file in files:
        trees[file] = ast.Module([], [])
        with suppress(BadInput, SyntaxError, ValueError, RecursionError, MemoryError):
            trees[file] = _parsed(read_source(str(file)))
            for name in _imports(trees[file]):
                module = Path(path).parent.joinpath(*name.split(".")).with_suffix(".py")
                files += [module] if module.is_file() and module not in files else []
    return trees


def program_text(path: str) -> str:
    return "\n".join(read_source(str(f)).decode(errors="replace") for f in program_files(path))


def _imports(tree: ast.AST) -> list[str]:
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = getattr(node, "module", None)
            names += [package] if package else []
            names += [f"{package}.{a.name}" if package else a.name for a in node.names]
    return names


def _libraries(tree: ast.AST) -> set[str]:
    return {name.partition(".")[0] for name in _imports(tree)}


def _parsed(source: bytes) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # running it gives them again
        return ast.parse(source)


def form_of(parameters: Sequence[str], yields: bool) -> Form:
    """A function that takes `rng` is meant to yield, or to return one that does."""
    return Form.YIELDS if yields or "rng" in parameters[:2] or not parameters[1:] else Form.PLAIN


@lru_cache(maxsize=32)
def entries(source: bytes) -> dict[str, EntryPoint]:
    """Those of ENTRY_NAMES that the file defines with `def`; failing that, in any way."""
    try:
        tree = _parsed(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _headers(source.decode("utf-8-sig", errors="replace"))
    definitions = _definitions(tree)
    bound = [name for name in ENTRY_NAMES if name in definitions]
    # Beside a solver, `generate` may well be the one imported from mazeviz.
    defined = [name for name in bound if isinstance(definitions[name][-1], ast.FunctionDef)]
    found = {name: _entry(name, tree, definitions) for name in defined or bound}
    if not _is_script(tree, definitions):
        return found
    script = EntryPoint(form=Form.SCRIPT)
    # A file that only tries out its solver on a maze that is typed in is no script.
    if _keeps_contract("solve", definitions) and not _interacts(tree, definitions):
        chance = {"random", "numpy"} & _libraries(tree)
        return ({"generate": script} if chance else {}) | {"solve": found["solve"]}
    return {"generate": script, "solve": script}


def _is_script(tree: ast.Module, definitions: Definitions) -> bool:
    """Whether the file is a program in itself, and not functions for us to call."""
    called = _called(tree, definitions, guarded=True)
    if _called(tree, definitions, guarded=False) & WINDOW_CALLS:
        return True
    if not called or ("mazeviz" in _libraries(tree) and definitions.keys() & ENTRY_NAMES):
        return False
    if _interacts(tree, definitions):
        return True
    if _keeps_contract("generate", definitions):
        return False
    return "generate" in called or "generate" not in definitions  # if never called, it is for us


def _interacts(tree: ast.Module, definitions: Definitions) -> bool:
    return not INTERACTIVE.isdisjoint(_libraries(tree) | _called(tree, definitions, guarded=False))


def _called(tree: ast.Module, definitions: Definitions, guarded: bool) -> set[str]:
    """The names that its top level calls, directly or not. If `guarded`, a main guard counts."""
    waiting = [
        statement
        for statement in tree.body
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef)
        and (guarded or "__name__" not in ast.unparse(getattr(statement, "test", ast.Pass())))
    ]
    called: set[str] = set()
    while waiting:
        for node in ast.walk(waiting.pop()):
            if isinstance(node, ast.Call) and (name := called_name(node)) not in called:
                called.add(name)
                waiting += definitions.get(name, [])
    return called


def _keeps_contract(name: str, definitions: Definitions) -> bool:
    """Whether the function's parameters are named as in the manual, more or less."""
    names = [each.lower() for each in _parameters(definitions.get(name, [None])[-1])]
    if name == "generate":
        return len(names) == 2 and (names[0].startswith("north") or names[1] == "rng")
    return len(names) in (3, 4) and names[-2].startswith("start")


def _parameters(definition: ast.stmt | None) -> list[str]:
    if not isinstance(definition, ast.FunctionDef):
        return []
    return [each.arg for each in definition.args.posonlyargs + definition.args.args]


def _headers(text: str) -> dict[str, EntryPoint]:
    """A file with a syntax error never runs, but stays in the window until it is mended."""
    headers = re.findall(r"^def\s+(generate|solve)\b([^)]*)", text, re.MULTILINE)
    return {name: EntryPoint(takes_frontier="frontier" in rest) for name, rest in sorted(headers)}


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


def _entry(name: str, tree: ast.Module, definitions: Definitions) -> EntryPoint:
    imported_as = {node.asname: node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    uses, waiting = {name}, list(definitions[name])
    while waiting:
        for node in ast.walk(waiting.pop()):
            if isinstance(node, ast.Name) and node.id not in uses:
                uses.add(node.id)
                waiting += definitions.get(node.id, [])
            elif isinstance(node, ast.Attribute):
                uses.add(f".{node.attr}")
            elif isinstance(node, ast.Delete) or (
                isinstance(node, ast.Assign) and rebuilt_by(node)
            ):
                uses.add("del")  # a list may lose an entry without a call
            if isinstance(node, ast.FunctionDef) and is_recursive(node):
                uses.add("recursion")
    last = definitions[name][-1]
    names = _parameters(last)
    # One that only returns a generator is known by the events that it uses.
    yields = has_yield(last) or not uses.isdisjoint(("Carve", "Build", "Move", "Visit", "Drop"))
    return EntryPoint(
        last.lineno,
        takes_frontier=names[2:3] == ["frontier"],
        form=form_of(names, yields),
        uses=frozenset(imported_as.get(used, used).removeprefix(".") for used in uses),
    )
