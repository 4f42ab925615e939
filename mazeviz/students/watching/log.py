"""What a watched program has done: each store, push and pop, and where in the source."""

import builtins
import io
import sys
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain, compress, count, islice
from operator import is_not
from queue import PriorityQueue, Queue
from types import CodeType, FrameType, GeneratorType
from typing import Any, NamedTuple, TextIO

import numpy as np

from mazeviz.common.errors import SourceLine
from mazeviz.model.events import Event
from mazeviz.model.variables import CallStack, call_stack

HOOKS = "__watcher__"  # the built-in name by which rewritten code finds `Hooks`
PUSHES = ("append", "appendleft", "add", "insert", "put", "put_nowait")
POPS = ("pop", "popleft", "get", "get_nowait")
REMOVALS = ("remove", "discard")
METHODS = (*PUSHES, *POPS, *REMOVALS, "extend", "extendleft", "update", "clear")
HEAP_FUNCTIONS = ("heappush", "heappop")
CALLERS_KEPT = 6
LARGEST_ARRAY = 200_000  # elements; a larger one holds pixels
MOST_PIECES = 400_000  # of printed text; the oldest are forgotten
MOST_STACKS = 100_000
MISSING = "<missing>"  # the value of a slot that does not exist


class Site(NamedTuple):
    """Where a program was: its line and then its callers."""

    lines: tuple[SourceLine, ...]
    printed: int = 0  # how many pieces of text it had written
    stack: CallStack = CallStack((), 0)  # with its variables, if they were asked for


class Act(Enum):
    STORE = auto()
    PUSH = auto()
    POP = auto()
    CLEAR = auto()


class Change(NamedTuple):
    """A push has its entry in `new`. A pop has it in `old`, with the key "front", "heap" or "".

    A list that is rebuilt, as by `stack = stack[:-1]`, keeps its first version as its `holder`.
    """

    act: Act
    holder: Any
    key: Any
    old: Any
    new: Any
    site: Site
    changed: Any  # in a script, the object that was changed in place; otherwise None


class Step(NamedTuple):
    event: Event
    site: Site


Note = Change | Step


class Illegal(Exception):
    """The program has broken a rule. The message says which."""


class Calls(list[Any]):
    """The arguments of each call of a recursive function that has not returned yet."""


class Output(io.TextIOBase):
    """Keeps what a program prints, and may pass it on."""

    encoding = "utf-8"

    def __init__(self, echo: TextIO | None) -> None:
        self.pieces: list[str] = []
        self.forgotten = 0
        self._echo = echo

    def write(self, text: str) -> int:
        self.pieces.append(text)
        if len(self.pieces) > MOST_PIECES:
            self.take(self.forgotten + MOST_PIECES // 2)
        return self._echo.write(text) if self._echo else len(text)

    def flush(self) -> None:
        if self._echo and not self._echo.closed:
            self._echo.flush()

    def reconfigure(self, **_: Any) -> None:
        pass

    @property
    def count(self) -> int:
        return self.forgotten + len(self.pieces)

    def take(self, until: int) -> str:
        """The text up to a count of pieces, which is then forgotten."""
        count = min(max(0, until - self.forgotten), len(self.pieces))
        text = "".join(self.pieces[:count])
        del self.pieces[:count]
        self.forgotten += count
        return text


class Log:
    """It keeps the objects that it names alive, so that their ids stay unique."""

    def __init__(self, echo: TextIO | None, with_variables: bool, all_stores: bool = False) -> None:
        self.with_variables = with_variables
        self.changes: list[Change] = []
        self.output = Output(echo)
        self.files: set[str] = set()  # the program's own
        self.names = defaultdict[int, str](str)  # of lists, as the source spells them, by id
        self.frames: dict[CodeType, FrameType] = {}  # the latest of each function
        self.limit = sys.maxsize
        self.must_yield = False  # whether a generator that is never iterated is a fault
        self.at_turn: Callable[[], None] | None = None  # is called at each turn of a `while`
        self.pause_at: float | None = None  # when a loop that does not yield is to pause
        self.returned_at: Site | None = None  # the latest `return` of `generate` or `solve`
        self.deepest = 0  # the most calls of one recursive function at once
        self.recursion_limit = sys.getrecursionlimit()
        self.calls = defaultdict[str, Calls](Calls)  # by the function's name
        self.only: Any = None  # the one list that is still of interest, once that is known
        self._all_stores = all_stores
        self._sizes: dict[int, int] = {}
        self._versions: dict[int, tuple[Any, Any]] = {}  # of a rebuilt list: the latest, the first
        self.rebuilding: dict[str, list[Any]] = {}  # lists that an assignment is about to replace
        self._lines: dict[tuple[int, int], tuple[SourceLine, CodeType]] = {}
        self._stacks = 0

    def call(self, step: Callable[[], Any]) -> Any:
        """Run some of the program, and log what it changes and prints."""
        outer, Hooks.log = Hooks.log, self
        stdout, sys.stdout = sys.stdout, self.output
        try:
            return step()
        finally:
            Hooks.log, sys.stdout = outer, stdout

    def site_of(self, frames: Iterable[FrameType]) -> Site:
        """The frames come innermost first. Those of other files are passed over."""
        own = (frame for frame in frames if frame.f_code.co_filename in self.files)
        frames = list(own if self.with_variables else islice(own, CALLERS_KEPT + 1))
        lines = []
        for frame in frames[: CALLERS_KEPT + 1]:
            code = frame.f_code
            if (known := self._lines.get(key := (id(code), frame.f_lasti))) is None:
                known = self._lines[key] = SourceLine.of(code, frame.f_lineno), code
            if self._all_stores:
                self.frames[code] = frame
            lines.append(known[0])
        site = Site(tuple(lines), self.output.count)
        if self.with_variables and self._stacks < MOST_STACKS:
            self._stacks += 1
            return site._replace(stack=call_stack(frames[::-1]))
        return site

    def note(
        self, act: Act, holder: Any, key: Any, old: Any, new: Any, in_place: bool = True
    ) -> None:
        if len(self.changes) >= self.limit:
            raise Illegal(f"it has changed its lists {self.limit:,} times, and may never finish")
        changed = holder if in_place and self._all_stores else None
        site = self.site_of(_callers())
        self.changes.append(Change(act, self._first(holder), key, old, new, site, changed))

    def _first(self, holder: Any) -> Any:
        """The first version of a list that has been rebuilt; anything else is its own."""
        versions = self._versions.get(id(holder))
        return versions[1] if versions else holder

    def follows(self, holder: Any) -> bool:
        return self.only is None or self.only is self._first(holder)

    def wants_stores(self, holder: Any) -> bool:
        return self._all_stores or (id(self._first(holder)) in self._sizes and self.follows(holder))

    def catch_up(self, holder: Any, in_place: bool = True) -> None:
        """Account for what a list began with, and for changes that went round the hooks."""
        key = id(self._first(holder))
        known = self._sizes.get(key, 0)
        if known == len(holder):
            return
        self._sizes[key] = len(holder)
        if isinstance(holder, set) and known and holder:
            return  # nothing tells which of its members are new
        if known > len(holder):
            known = 0
            self.note(Act.CLEAR, holder, None, MISSING, MISSING, in_place)
        for entry in holder if not known else [holder[i] for i in range(known, len(holder))]:
            self.note(Act.PUSH, holder, None, MISSING, entry, in_place)

    def pushed(self, holder: Any, entry: Any, in_place: bool = True) -> None:
        self._sizes[id(self._first(holder))] = len(holder)
        self.note(Act.PUSH, holder, None, MISSING, entry, in_place)

    def popped(self, holder: Any, entry: Any, how: str, name: str, in_place: bool = True) -> None:
        key = id(self._first(holder))
        self._sizes[key], self.names[key] = len(holder), name
        self.note(Act.POP, holder, how, entry, MISSING, in_place)

    def rebuilt(self, old: list[Any], new: list[Any], name: str) -> None:
        """The new list carries on from the old one, and their difference is pops and pushes."""
        first = self._first(old)
        if id(first) not in self._sizes and first is not old:
            self.catch_up(old, in_place=False)
        if self._sizes.get(id(first), 0) != len(old):
            # A new list that is cut once may only be a choice of neighbours, so wait for more.
            if id(first) not in self._sizes and len(new) < len(old):
                self._versions[id(new)] = new, first
            return  # or else it is one of many copies, such as the paths of a search
        self._versions.pop(id(old), None)
        self._versions[id(new)] = new, first
        same = next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))
        gone, come = _without(old[same:], new[same:]), _without(new[same:], old[same:])
        from_end = same + len(gone) == len(old)
        for entry in reversed(gone) if from_end else gone:
            self.popped(new, entry, "" if from_end else "front", name, in_place=False)
        for entry in come:
            self.pushed(new, entry, in_place=False)

    def call_method(self, owner: Any, method: str, name: str, *given: Any, **named: Any) -> Any:
        holder = owner.queue if isinstance(owner, Queue) else owner
        self.catch_up(holder)
        before = len(holder)
        if method == "update" and isinstance(owner, set):
            for entry in chain(*given):
                self.call_method(owner, "add", name, entry)
            return None
        result = getattr(owner, method)(*given, **named)
        if method in PUSHES and len(holder) > before and given:
            self.names.setdefault(id(self._first(holder)), name)
            self.pushed(holder, given[-1 if method == "insert" else 0])
        elif method in POPS and len(holder) < before:
            front = method == "popleft" or given == (0,) or type(owner) is Queue
            how = "heap" if isinstance(owner, PriorityQueue) else "front" if front else ""
            self.popped(holder, result, how, name)
        elif method in REMOVALS and len(holder) < before:
            self.popped(holder, given[0], "front", name)
        self.catch_up(holder)
        return result

    def call_heap(self, function: Any, name: str, holder: Any, *entry: Any) -> Any:
        if not (isinstance(holder, list) and self.follows(holder)):
            return function(holder, *entry)
        self.catch_up(holder)
        result = function(holder, *entry)
        if entry:
            self.pushed(holder, entry[0])
        else:
            self.popped(holder, result, "heap", name)
        return result


def _callers() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def _without(entries: list[Any], others: list[Any]) -> list[Any]:
    """Each of the others takes away one entry that is the very same object."""
    unmatched = Counter(map(id, others))
    kept = []
    for entry in reversed(entries):
        unmatched[id(entry)] -= 1
        if unmatched[id(entry)] < 0:
            kept.append(entry)
    return kept[::-1]


def _differ(old: Any, new: Any) -> bool:
    plain = bool | int | float | str | np.generic
    return bool(old != new) if isinstance(old, plain) and isinstance(new, plain) else old is not new


class StoreTarget:
    """Stands for the `x` of `x[i] = v`, `x.a = v` and `del x[i]`."""

    __slots__ = ("_parts",)

    def __getattribute__(self, name: str) -> Any:
        return getattr(_parts(self)[0], name)

    def __getitem__(self, key: Any) -> Any:
        return _parts(self)[0][key]

    def __delattr__(self, name: str) -> None:
        delattr(_parts(self)[0], name)

    def __setattr__(self, name: str, new: Any) -> None:
        holder, log, _ = _parts(self)
        old = getattr(holder, name, MISSING)
        setattr(holder, name, new)
        if old is not MISSING and _differ(old, new):
            log.note(Act.STORE, holder, name, old, new)

    def __setitem__(self, key: Any, new: Any) -> None:
        holder, log, _ = _parts(self)
        if isinstance(holder, np.ndarray):
            return _store_in_array(log, holder, key, new)
        if isinstance(holder, list) and isinstance(key, int | np.integer):
            old = holder[key] if -len(holder) <= key < len(holder) else MISSING
            holder[key] = new
            key = int(key) % len(holder)
        else:
            old = holder.get(key, MISSING) if isinstance(holder, dict) else new
            holder[key] = new
        if _differ(old, new):
            log.note(Act.STORE, holder, key, old, new)

    def __delitem__(self, key: Any) -> None:
        holder, log, name = _parts(self)
        if isinstance(holder, list | deque) and isinstance(key, int):
            log.catch_up(holder)
            entry = holder[key]
            del holder[key]
            log.popped(holder, entry, "" if key else "front", name)
        else:
            del holder[key]


_parts = vars(StoreTarget)["_parts"].__get__
_set_parts = vars(StoreTarget)["_parts"].__set__


def _store_in_array(log: Log, array: Any, key: Any, new: Any) -> None:
    """The array may be a view. The change is noted for the whole, by each element's index."""
    whole = array.base if isinstance(array.base, np.ndarray) else array
    if whole.size > LARGEST_ARRAY:
        array[key] = new
        return
    before = whole.copy()
    array[key] = new
    for index in map(tuple, np.argwhere(before != whole).tolist()):
        log.note(Act.STORE, whole, index, before.item(index), whole.item(index))


class WatchedCall:
    """One call of a recursive function, as a `with` block around its body."""

    def __init__(self, log: Log | None, name: str, arguments: tuple[Any, ...]) -> None:
        self._log, self._name, self._arguments = log, name, arguments

    def __enter__(self) -> None:
        if log := self._log:
            calls = log.calls[self._name]
            calls.append(self._arguments)
            log.deepest = max(log.deepest, len(calls))
            if log.follows(calls):
                log.pushed(calls, self._arguments)

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if log := self._log:
            calls = log.calls[self._name]
            calls.pop()
            if log.follows(calls) and not error:
                log.popped(calls, self._arguments, "", self._name)


class Hooks:
    """What rewritten code calls. With no `log`, the code runs as it was written."""

    log: Log | None = None

    @staticmethod
    def target(holder: Any, name: str) -> Any:
        if not ((log := Hooks.log) and log.wants_stores(holder)):
            return holder
        target = StoreTarget()
        _set_parts(target, (holder, log, name))
        return target

    @staticmethod
    def method(owner: Any, method: str, name: str) -> Any:
        bound = getattr(owner, method)
        log = Hooks.log if isinstance(owner, (list, deque, set, Queue)) else None
        if log and log.follows(getattr(owner, "queue", owner)):
            return partial(log.call_method, owner, method, name)
        return bound

    @staticmethod
    def heap(function: Any, name: str) -> Any:
        return partial(Hooks.log.call_heap, function, name) if Hooks.log else function

    @staticmethod
    def grown(holder: Any) -> None:
        if isinstance(holder, (list, deque)) and (log := Hooks.log) and log.follows(holder):
            log.catch_up(holder)

    @staticmethod
    def rebuilding(old: Any, name: str) -> Any:
        if type(old) is list and (log := Hooks.log) and log.follows(old):
            log.rebuilding[name] = old
        return old

    @staticmethod
    def rebuilt(new: Any, name: str) -> None:
        old = log.rebuilding.pop(name, new) if (log := Hooks.log) else new
        if log and type(new) is list and new is not old:
            log.rebuilt(old, new, name)

    @staticmethod
    def calling(name: str, arguments: tuple[Any, ...]) -> WatchedCall:
        return WatchedCall(Hooks.log, name, arguments)

    @staticmethod
    def turn() -> bool:
        if (log := Hooks.log) and log.at_turn:
            log.at_turn()
        return True

    @staticmethod
    def must_pause() -> bool:
        log = Hooks.log
        return bool(log and log.pause_at and time.perf_counter() > log.pause_at)

    @staticmethod
    def returning(value: Any) -> Any:
        if log := Hooks.log:
            log.returned_at = log.site_of(_callers())
        return value

    @staticmethod
    def unused(value: Any) -> None:
        if type(value) is GeneratorType and (log := Hooks.log) and log.must_yield:
            name = value.__name__
            raise Illegal(f"{name} yields, so this call does nothing; write yield from {name}(...)")


setattr(builtins, HOOKS, Hooks)
