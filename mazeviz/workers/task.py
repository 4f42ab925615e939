"""Computations that must not stall the window."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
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


class Background(Generic[T]):
    """`value` is the function's result for the arguments that were last given, once it is ready."""

    def __init__(self, function: Callable[..., T]) -> None:
        self._function = function
        self._arguments: tuple[Any, ...] | None = None
        self._task: Task[T] | None = None
        self.value: T | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None and self.value is None

    def update(self, *arguments: Any, heavy: bool) -> None:
        """Heavy work runs in another process."""
        if arguments != self._arguments:
            self._arguments, self._task = arguments, Task(self._function, *arguments, heavy=heavy)
        self.value = self._task.result() if self._task else None

    def clear(self) -> None:
        self._arguments = self._task = self.value = None


class _NotReady(Exception):
    """Stops an action that `Retry` runs, in place of a wait."""


_RETRY: "ContextVar[Retry | None]" = ContextVar("retry", default=None)


def first_item(
    name: str, key: object, function: Callable[..., Iterator[Any]], *arguments: Any
) -> Any:
    """What a generator function first yields in a worker. It waits, unless a `Retry` is running.

    `name` tells the user what is being done, and equal keys mean the same work.
    """
    if retry := _RETRY.get():
        return retry.item(name, key, function, *arguments)
    stream = WorkerStream(function, *arguments)
    try:
        return next(iter(stream))
    finally:
        stream.close()
        stream.join()


def result_in_worker(name: str, function: Callable[..., T], *arguments: Any) -> T:
    """The same for a plain function."""
    answer: tuple[T] = first_item(name, (function, arguments), _once, function, *arguments)
    return answer[0]


class Retry:
    """Runs actions that may call `first_item`, and never waits for the worker.

    Such an action is stopped there, and `update` runs it again once the item has come. So it
    must change nothing before that call. A later action takes the place of one that is waiting.
    """

    def __init__(self) -> None:
        self._action: Callable[[], object] | None = None
        self._stream: WorkerStream | None = None
        self._name = ""
        self._key: object = None
        self._item: Any = None  # or what the worker raised

    @property
    def waiting_for(self) -> str:
        return self._name if self._action else ""

    def run(self, action: Callable[[], object]) -> None:
        if _RETRY.get() is self:  # it is a part of the action that is running
            action()
            return
        self._action, token = None, _RETRY.set(self)
        try:
            action()
        except _NotReady:
            self._action = action
        finally:
            _RETRY.reset(token)
            if not self._action:
                self.cancel()

    def item(
        self, name: str, key: object, function: Callable[..., Iterator[Any]], *arguments: Any
    ) -> Any:
        if key != self._key:
            self.cancel()
            self._name, self._key, self._stream = name, key, WorkerStream(function, *arguments)
        if isinstance(self._item, Exception):
            raise self._item
        if self._item is None:
            raise _NotReady
        return self._item

    def update(self) -> None:
        if not (self._action and self._stream):
            return
        try:
            self._item = self._stream.poll()
        except Exception as error:
            self._item = error
        if self._item is not None:
            self.run(self._action)

    def cancel(self) -> None:
        if self._stream:
            self._stream.close()
        self._action = self._key = self._item = None

    def close(self) -> None:
        """Cancel, and wait until the worker and its temporary files are gone."""
        self.cancel()
        if self._stream:
            self._stream.join()
