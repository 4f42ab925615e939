"""Functions of the calling program as algorithms. They can run only in this process."""

import inspect
import linecache
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

from mazeviz.common.errors import BadInput
from mazeviz.students.watching.log import Log
from mazeviz.students.watching.rewriting import watched_code

_named: dict[str, FunctionType] = {}


def spec_of(function: Callable[..., Any]) -> str:
    """The name by which it stands where the path of a file would."""
    if not isinstance(function, FunctionType):
        raise BadInput(f"{function!r:.40} will not do as an algorithm; write it with def")
    for name, known in _named.items():
        if known is function:
            return name
    name = re.sub(r"\W", "", function.__name__)
    _named[spec := f"<{name} {len(_named) + 1}>.py"] = function
    return spec


def function_named(path: str) -> FunctionType | None:
    return _named.get(path)


def source_of(function: FunctionType) -> str:
    """Of its whole file or notebook cell; empty if it was typed at a prompt."""
    return "".join(linecache.getlines(function.__code__.co_filename, function.__globals__))


def with_helpers(function: FunctionType) -> list[FunctionType]:
    """It, and the functions and methods of its module that it may call."""
    found = [function]
    for each in found:
        names = {name for code in _nested(each.__code__) for name in code.co_names}
        values: list[Any] = [function.__globals__.get(name) for name in names]
        with suppress(ValueError):
            values += [cell.cell_contents for cell in each.__closure__ or ()]
        values += [m for value in values if inspect.isclass(value) for m in vars(value).values()]
        for value in values:
            local = isinstance(value, FunctionType) and value.__globals__ is function.__globals__
            if local and value not in found:
                found.append(value)
    return found


@contextmanager
def watched(function: FunctionType, log: Log) -> Iterator[None]:
    """For a while, it and its helpers have their watched code, where their source is known."""
    originals = {each: each.__code__ for each in with_helpers(function)}
    try:
        for each, code in originals.items():
            log.files.add(code.co_filename)
            with suppress(SyntaxError, StopIteration):
                source, path = source_of(each), code.co_filename
                # The file may have been edited since the function was defined.
                _counterpart(code, _plain_code(source, path), exact=True)
                each.__code__ = _counterpart(code, watched_code(source, path), exact=False)
        yield
    finally:
        for each, code in originals.items():
            each.__code__ = code


@lru_cache(maxsize=8)
def _plain_code(source: str, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


def _counterpart(code: CodeType, module: CodeType, exact: bool) -> CodeType:
    """The same function in another compilation of its module. StopIteration if there is none."""

    def marks(each: CodeType) -> tuple[Any, ...]:
        names = (each.co_names, each.co_varnames) if exact else ()
        return each.co_qualname, each.co_firstlineno, each.co_freevars, names

    return next(each for each in _nested(module) if marks(each) == marks(code))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def names_used(function: FunctionType) -> frozenset[str]:
    codes = [code for each in with_helpers(function) for code in _nested(each.__code__)]
    return frozenset(name for code in codes for name in code.co_names)
