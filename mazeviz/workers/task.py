"""One computation that must not stall the window."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from mazeviz.workers.stream import LocalStream, Stream, WorkerStream

T = TypeVar("T")


def _once(function: Callable[..., T], *arguments: Any) -> Iterator[tuple[T]]:
    yield (function(*arguments),)


class Task(Generic[T]):
    """A heavy one runs in a child process; any other, when its result is first asked for."""

    def __init__(self, function: Callable[..., T], *arguments: Any, heavy: bool) -> None:
        self._source: Stream = (WorkerStream if heavy else LocalStream)(_once, function, *arguments)
        self._answer: tuple[T] | None = None

    def result(self) -> T | None:
        """None until it is ready."""
        if self._answer is None:
            self._answer = self._source.poll()
        if self._answer is None:
            return None
        self._source.close()
        return self._answer[0]

    def __del__(self) -> None:
        self._source.close()
