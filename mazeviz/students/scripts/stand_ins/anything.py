"""The stand-in for whatever has no effect that matters."""

from collections.abc import Iterator
from types import ModuleType
from typing import Any


class Anything:
    """It has every attribute, takes any call, and can be a base class."""

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Anything()

    def __call__(self, *_: Any, **__: Any) -> Any:
        return Anything()

    def __mro_entries__(self, _: Any) -> tuple[type, ...]:
        return (Anything,)

    def __iter__(self) -> Iterator[Any]:
        return iter((Anything(), Anything()))

    def __index__(self) -> int:
        return 600  # a likely size, in pixels

    def __setitem__(self, *_: Any) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass

    def _as_number(self, other: Any = None) -> Any:
        return self

    __getitem__ = __enter__ = __or__ = __ror__ = _as_number
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _as_number
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _as_number


def nothing(*_: Any, **__: Any) -> None:
    pass


def module_of(name: str, members: dict[str, Any], starred: list[str] | None = None) -> ModuleType:
    """A package with these members, and `Anything` under any other name."""
    module = ModuleType(name)
    vars(module).update(members, __getattr__=Anything().__getattr__, __path__=[])
    vars(module)["__all__"] = [*members, *(starred or ())]
    return module


def methods_of(*objects: Any) -> dict[str, Any]:
    """The public methods, by name, for a module that offers them as functions."""
    names = [(each, name) for each in objects for name in dir(type(each)) if name[0] != "_"]
    return {name: getattr(each, name) for each, name in names}
