"""One computation that must not stall the window."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from mazeviz.workers.stream import LocalStream, Stream, WorkerStream

T = TypeVar("T")


def _once(function: Callable[..., T], *arguments: Any) -> Iterator[tuple[T]]:
    yield (function(*arguments),)


class Task(Generic[T]):
    """Making one starts it: a heavy one in a worker, any other here and now."""

    def __init__(self, function: Callable[..., T], *arguments: Any, heavy: bool) -> None:
        self._stream: Stream = (WorkerStream if heavy else LocalStream)(_once, function, *arguments)
        self._answer: tuple[T] | None = None if heavy else self._stream.poll()

    def result(self) -> T | None:
        """None until it is ready. What the function raised in a worker is raised here, once."""
        self._answer = self._answer or self._stream.poll()
        return self._answer[0] if self._answer else None

    def close(self) -> None:
        """Stop it, as dropping it also does."""
        self._stream.close()
