"""Changing a lesson, with undo. Each change is made to its text, which is then read again."""

from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from mazeviz.common.errors import BadInput
from mazeviz.files.safe import replacing
from mazeviz.lessons import source
from mazeviz.lessons.reading import VERSION, Lesson, Page, lesson_text, parse_lesson, read_lesson
from mazeviz.lessons.writing import keys_of, maze_value, view_keys
from mazeviz.model.maze import Maze

UNDO_LIMIT = 200
NEW_LESSON = f'version = {VERSION}\ntitle = "My lesson"\n'
NOT_RETAKEN = ("title", "text", "cover")


def _whole_parts(lesson: Lesson) -> tuple[str, list[str]]:
    """The text of its head and of each page, with the mazes of other files written in."""
    head, pages = source.split(lesson.text)
    files = dict(lesson.maze_files)

    def whole(part: str, table: str) -> str:
        maze = files.get(source.keys_in(part, table).get("maze", "")) if files else None
        return source.with_keys(part, {"maze": maze_value(maze)}, table) if maze else part

    return whole(head, "defaults"), [whole(page, "page") for page in pages]


def whole_text(lesson: Lesson) -> str:
    """With the mazes of other files written in, so that it is one file."""
    return source.joined(*_whole_parts(lesson)) if lesson.maze_files else lesson.text


class _State(NamedTuple):
    lesson: Lesson
    number: int


class LessonEditor:
    """`number` is the page that changes apply to. `saved` is the text of the file at `path`."""

    def __init__(self, lesson: Lesson | None = None, path: Path | None = None) -> None:
        self.lesson = lesson or parse_lesson(NEW_LESSON, may_be_empty=True)
        self.path = path
        self.saved = self.lesson.text
        self.number = 0
        self._done: list[_State] = []
        self._undone: list[_State] = []
        self._last_change: object = None

    @property
    def unsaved(self) -> bool:
        return self.lesson.text != self.saved and bool(self.lesson.pages)

    # Changes

    def name(self, key: str, text: str) -> None:
        """Set the lesson's title or summary."""
        head, pages = _whole_parts(self.lesson)
        self._rewrite(source.with_keys(head, {key: text}), pages, self.number, change=key)

    def add(self, page: Page) -> None:
        """At the end."""
        head, pages = _whole_parts(self.lesson)
        keys = {"title": page.title, "text": page.text} | self._keys_of(page, head)
        self._rewrite(head, [*pages, source.new_page(keys)], len(pages))

    def retake(self, page: Page) -> None:
        """Show something else, under the same title and text."""
        head, pages = _whole_parts(self.lesson)
        old = [key for key in source.keys_in(pages[self.number], "page") if key not in NOT_RETAKEN]
        self._set(dict.fromkeys(old) | self._keys_of(page, head))

    def pages_with(self, maze: Maze) -> list[int]:
        given = [page.plan.maze for page in self.lesson.pages]
        wanted = maze_value(maze)
        return [number for number, each in enumerate(given) if each and maze_value(each) == wanted]

    def give_maze(self, numbers: list[int], maze: Maze) -> None:
        head, pages = _whole_parts(self.lesson)
        for number in numbers:
            pages[number] = source.with_keys(pages[number], {"maze": maze_value(maze)}, "page")
        self._rewrite(head, pages, self.number)

    def write(self, key: str, text: str) -> None:
        """Set the page's title or text."""
        self._set({key: text}, change=(self.number, key))

    def set_view(self, **fields: Any) -> None:
        view = replace(self.lesson.pages[self.number].view, **fields)
        # A table always starts at the end, so a page that has a step shows results instead.
        if "step" in fields and view.show == "table":
            view, fields = replace(view, show="results"), fields | {"show": None}
        change = (self.number, "speed") if "speed" in fields else None
        self._set(view_keys(view, tuple(fields)), change)

    def move(self, to: int) -> None:
        head, pages = _whole_parts(self.lesson)
        to = min(max(to, 0), len(pages) - 1)
        if to != self.number:
            pages.insert(to, pages.pop(self.number))
            self._rewrite(head, pages, to)

    def duplicate(self) -> None:
        head, pages = _whole_parts(self.lesson)
        pages.insert(self.number, pages[self.number])
        self._rewrite(head, pages, self.number + 1)

    def delete(self) -> None:
        head, pages = _whole_parts(self.lesson)
        del pages[self.number]
        self._rewrite(head, pages, self.number)

    def undo(self) -> None:
        self._restore(self._done, self._undone)

    def redo(self) -> None:
        self._restore(self._undone, self._done)

    def _restore(self, history: list[_State], opposite: list[_State]) -> None:
        if history:
            opposite.append(_State(self.lesson, self.number))
            self.lesson, self.number = history.pop()
            self._last_change = None

    def _keys_of(self, page: Page, head: str) -> dict[str, Any]:
        has_defaults = bool(source.keys_in(head, "defaults"))
        return ({"defaults": False} if has_defaults else {}) | keys_of(page)

    def _set(self, keys: dict[str, Any], change: object = None) -> None:
        head, pages = _whole_parts(self.lesson)
        pages[self.number] = source.with_keys(pages[self.number], keys, "page")
        self._rewrite(head, pages, self.number, change)

    def _rewrite(self, head: str, pages: list[str], number: int, change: object = None) -> None:
        """Nothing changes if the text is refused. A run of one `change` is undone as a whole."""
        lesson = parse_lesson(source.joined(head, pages), may_be_empty=True)
        if lesson.text != self.lesson.text:
            self._change_to(lesson, number, change)

    def _change_to(self, lesson: Lesson, number: int, change: object = None) -> None:
        if change is None or change != self._last_change:
            self._done = [*self._done[1 - UNDO_LIMIT :], _State(self.lesson, self.number)]
        self._undone = []
        self._last_change = change
        self.lesson = lesson
        self.number = max(0, min(number, len(lesson.pages) - 1))

    # The file

    @property
    def files(self) -> list[str]:
        """Its own, and those of the mazes that it names."""
        if self.path is None:
            return []
        names = (PureWindowsPath(name).parts for name, _ in self.lesson.maze_files)
        return [str(self.path), *(str(self.path.parent.joinpath(*parts)) for parts in names)]

    @property
    def changed_outside(self) -> bool:
        """Whether the file is there, and is not what was last read or saved."""
        try:
            return self.path is not None and lesson_text(self.path) != self.saved
        except BadInput:
            return self.path is not None and self.path.exists()

    def reload(self) -> None:
        """Like any other change, it can be undone."""
        assert self.path
        self._change_to(read_lesson(self.path), self.number)
        self.saved = self.lesson.text

    def save(self, path: Path) -> None:
        lesson = parse_lesson(whole_text(self.lesson))
        with replacing(path, force=True) as temporary:
            temporary.write_text(lesson.text, encoding="utf-8", newline="\n")
        self.lesson, self.path, self.saved = lesson, path, lesson.text
        self._last_change = None
