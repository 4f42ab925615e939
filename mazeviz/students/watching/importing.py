"""Runs a file, and the files beside it that it imports, in their watched form."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from mazeviz.students.watching.log import Log
from mazeviz.students.watching.rewriting import watched_code


def run_file(path: str, text: bytes, module: ModuleType, log: Log) -> None:
    """Run the file as the body of the module."""
    log.files.add(path)
    outer = sys.modules.get(module.__name__)
    sys.modules[module.__name__] = module  # dataclasses look for it there
    try:
        exec(watched_code(text, path), vars(module))
    finally:
        sys.modules.pop(module.__name__)
        if outer:
            sys.modules[module.__name__] = outer


class _Loader(SourceFileLoader):
    """It writes no __pycache__."""

    def get_code(self, fullname: str) -> CodeType:
        return watched_code(Path(self.path).read_bytes(), str(self.path))


class Siblings:
    """Finds the modules in a folder. They never hide a library, and each run gets fresh ones."""

    def __init__(self, folder: Path, log: Log) -> None:
        self._folder, self._log = folder, log
        self._found: list[str] = []

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top not in self._found and self._is_library(top):
            return None
        base = self._folder.joinpath(*name.split("."))
        for file in base / "__init__.py", base.with_suffix(".py"):
            if file.is_file():
                self._log.files.add(str(file))
                self._found.append(name)
                return spec_from_file_location(name, file, loader=_Loader(name, str(file)))
        if base.is_dir():
            self._found.append(name)
            return ModuleSpec(name, None, is_package=True)
        return None

    def _is_library(self, name: str) -> bool:
        elsewhere = [folder for folder in sys.path if Path(folder).absolute() != self._folder]
        known = name in sys.stdlib_module_names or name in sys.modules
        return known or bool(PathFinder.find_spec(name, elsewhere))

    @contextmanager
    def importable(self) -> Iterator[None]:
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            for name in self._found:
                sys.modules.pop(name, None)
