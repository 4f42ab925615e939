"""A value that is worked out without holding up the window."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from mazeviz.workers.task import Task

T = TypeVar("T")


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
