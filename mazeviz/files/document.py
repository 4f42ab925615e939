"""A file as the window opens it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.opening import open_maze
from mazeviz.files.options import FileOptions
from mazeviz.files.saved import replays
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import Plan, single
from mazeviz.playback.view import View


class Document(NamedTuple):
    path: Path
    maze: Maze
    note: str
    replays: bool  # its recipe still gives these walls, so the carving can be shown
    solver: str | None
    step: int | None
    options: tuple[str, ...]  # the command-line options that opened it like this

    @property
    def arguments(self) -> tuple[str, ...]:
        return str(self.path.absolute()), *self.options

    def plan(self, solver: str | None = None, seed: int | None = None) -> Plan:
        """A solver or a seed that is given takes the place of the file's."""
        maze, grid, solver = self.maze, self.maze.grid, solver or self.solver
        if self.replays and maze.recipe:
            return single(maze.recipe, solver)
        seed = maze.seed if seed is None else seed
        recipe = Recipe(size=(grid.columns, grid.rows), shape=grid.shape, seed=seed)
        return single(recipe, solver, maze)

    def view(self, view: View) -> View:
        """A view, moved to where the playhead was when the file was saved."""
        if self.step is None:
            return view
        return replace(view, step=view.step or self.step, paused=True)


def open_document(path: Path, options: FileOptions, replay: bool = True) -> Document:
    opened = open_maze(path, options)
    again = replay and replays(opened.maze)
    note = opened.note
    is_changed = options.start or options.goal or options.order
    if replay and opened.maze.recipe and not again and not is_changed:
        note += " Its recipe does not give these walls here, so the carving is not shown."
    # A playhead counts the carving's steps too, so it means nothing without them.
    step = opened.step if again or not opened.maze.recipe else None
    return Document(path, opened.maze, note, again, opened.solver, step, options.arguments())
