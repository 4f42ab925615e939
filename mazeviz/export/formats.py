"""The table of formats. Each writer loads its libraries only when it is used."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import CELL_LIMIT
from mazeviz.playback.plan import Plan, SolvePlan, single
from mazeviz.playback.view import View
from mazeviz.render.theme import PRINT, Theme, load_theme
from mazeviz.running.catalogue import DEFAULT_SOLVER
from mazeviz.running.jobs import Result, carve, solve

PIXEL_LIMIT, FILM_PIXEL_LIMIT = 150_000_000, 3840 * 2160
# The shares of the work that are done; and, on the way, what the plan's solver found.
Progress = Iterator[float | Result]


@dataclass(frozen=True)
class ExportRequest:
    """With a solver in the plan, pictures show its path and films its search."""

    path: Path
    plan: Plan
    view: View = field(default_factory=View)
    force: bool = False
    resolution: tuple[int, int] | None = None
    duration: float = 10
    hold: float = 2
    title: str = ""
    # The maze on screen. A user's algorithm, or a mask that has changed, may not make it again.
    made: Maze | None = None

    def maze(self) -> Maze:
        return self.plan.maze or self.made or carve(self.plan.recipe)

    def solved(self) -> Generator[float | Result, None, tuple[Maze, list[int]]]:
        """The maze and its path, which is empty if there is no solver or it finds none."""
        maze = self.maze()
        yield 0.5
        if self.plan.solver is None:
            return maze, []
        yield (result := solve(maze, self.plan.solver, self.plan.recipe.seed))
        return maze, result.path

    def colours(self, usual: str = PRINT) -> Theme:
        return load_theme(self.view.theme or usual)

    def pixels(self, least: int, most: int) -> tuple[int, int] | None:
        if (size := self.resolution) and (
            min(size) < least or size[0] * size[1] > most or max(size) > 60_000
        ):
            raise BadInput(
                f"resolution {size[0]}x{size[1]} will not do; "
                f"use {least} to 60,000 each way, and {most:,} pixels at most"
            )
        return size


def _need_pygame() -> None:
    from mazeviz.render.library import check_pygame

    check_pygame()


def _png(request: ExportRequest, path: Path) -> Progress:
    _need_pygame()
    from mazeviz.export.pictures.png import write_png

    size, theme = request.pixels(16, PIXEL_LIMIT), request.colours()
    maze, solution = yield from request.solved()
    write_png(maze, path, theme, solution, size)


def _vector(request: ExportRequest, path: Path) -> Progress:
    if path.suffix.lower() == ".svg":
        from mazeviz.export.pictures.svg import write_svg as write
    else:
        from mazeviz.export.pictures.pdf import write_pdf as write
    theme = request.colours()
    maze, solution = yield from request.solved()
    write(maze, path, theme, solution, request.title)


def _film(request: ExportRequest, path: Path) -> Progress:
    _need_pygame()
    from mazeviz.export.films import film, gif, mp4

    width, height = request.pixels(200, FILM_PIXEL_LIMIT) or (1280, 720)
    film.check_length(request.duration, request.hold)
    rate, write = gif.RATE, gif.write_gif
    if path.suffix.lower() == ".mp4":
        mp4.find_encoder()
        rate, write, width, height = mp4.RATE, mp4.write_mp4, width + width % 2, height + height % 2
    animation = film.Film(request.plan, request.view, request.colours("dark"), (width, height))
    yield from (0.0 for _ in animation.prepare())
    count = max(1, round(request.duration * rate))
    yield from write(animation.frames(count, rate), count, request.hold, path)
    yield from animation.results


def streams(recipe: Recipe, path: Path) -> bool:
    """Whether the text is written row by row, as it must be past the cell limit."""
    return recipe.size[0] * recipe.size[1] > CELL_LIMIT and path.suffix.lower() == ".txt"


def _text(request: ExportRequest, path: Path) -> Progress:
    from mazeviz.files.writers import stream_text, write_text

    if request.plan.maze or not streams(request.plan.recipe, path):
        maze, solution = yield from request.solved()
        write_text(maze, path, solution)
    elif request.plan.solver:
        raise BadInput("a maze that streams is never whole, so cannot be solved; drop --solver")
    else:
        yield from stream_text(request.plan.recipe, path)


def _data(request: ExportRequest, path: Path) -> Progress:
    from mazeviz.files.writers import write_blocks, write_wall_arrays

    maze, _ = yield from request.solved()
    (write_blocks if path.suffix.lower() == ".csv" else write_wall_arrays)(maze, path)


def _trace(request: ExportRequest, path: Path) -> Progress:
    from mazeviz.files.trace import write_trace

    return write_trace(request.plan, path)


def _saved(request: ExportRequest, path: Path) -> Progress:
    maze, _ = yield from request.solved()
    _write_saved(request, maze, path)


def _write_saved(request: ExportRequest, maze: Maze, path: Path) -> None:
    from mazeviz.files.saved import write_saved

    step = int(request.view.step) if request.view.paused else None
    write_saved(
        replace(maze, solver_seed=request.plan.recipe.seed), path, request.plan.solver, step
    )


def write_saved_maze(request: ExportRequest, path: Path) -> Progress:
    """Save, without running the solver, which must not be able to stand in the way."""
    with replacing(path, request.force) as temporary:
        _write_saved(request, request.maze(), temporary)
    yield 1.0


class Format(NamedTuple):
    title: str
    write: Callable[[ExportRequest, Path], Progress]
    kind: str  # "picture", "film" or "data"


FORMATS = {
    ".png": Format("PNG picture", _png, "picture"),
    ".svg": Format("SVG vector picture", _vector, "picture"),
    ".pdf": Format("PDF vector picture", _vector, "picture"),
    ".gif": Format("GIF animation", _film, "film"),
    ".mp4": Format("MP4 video", _film, "film"),
    ".txt": Format("Text: +--+ art", _text, "data"),
    ".csv": Format("CSV: 0/1 block grid", _data, "data"),
    ".walls": Format("The two wall arrays", _data, "data"),
    ".jsonl": Format("Event trace: JSON Lines", _trace, "data"),
    ".json": Format("Saved maze", _saved, "data"),
}


def plan_for(
    maze: Maze,
    path: Path,
    solver: str | None = None,
    seed: int | None = None,
    solving_only: bool = False,
) -> Plan:
    """Formats that show steps replay a finished maze if they can, and otherwise solve it."""
    from mazeviz.files.saved import replays

    if path.suffix.lower() in (".gif", ".mp4", ".jsonl"):
        if maze.recipe and seed is None and not solving_only and replays(maze):
            return single(maze.recipe, solver)
        solver = solver or DEFAULT_SOLVER
    return SolvePlan.of(maze, (solver,) if solver else (), seed)


def export(request: ExportRequest) -> Progress:
    """Write a file, yielding the share that is done. Until the end, an old file stays whole."""
    allowed = [
        suffix for suffix, kind in FORMATS.items() if request.plan.panes == 1 or kind.kind == "film"
    ]
    if request.path.suffix.lower() not in allowed:
        raise BadInput(
            f"cannot write {request.path.name}: end the name in one of {' '.join(allowed)}"
        )
    with replacing(request.path, request.force) as temporary:
        yield from FORMATS[request.path.suffix.lower()].write(request, temporary)
