"""The table of formats. Each writer loads its libraries only when it is used."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import CELL_LIMIT
from mazeviz.playback.plan import Lineup
from mazeviz.render.theme import PRINT, Theme, load_theme
from mazeviz.running.catalogue import DEFAULT_SOLVER
from mazeviz.running.jobs import carve, solve

PIXEL_LIMIT, FILM_PIXEL_LIMIT = 150_000_000, 3840 * 2160
Progress = Iterator[float]


@dataclass(frozen=True)
class ExportRequest:
    """What to write. With a solver in the lineup, pictures show its path and films its search."""

    path: Path
    lineup: Lineup
    force: bool = False
    theme: str | None = None  # by default, black on white for pictures and dark for films
    resolution: tuple[int, int] | None = None
    duration: float = 10
    hold: float = 2
    colouring: str = "plain"
    step: int | None = None  # the playhead, for a saved maze
    title: str = ""
    # The maze on screen. A user's algorithm, or a mask that has changed, may not make it again.
    made: Maze | None = None
    say: Callable[[str], None] | None = None  # hears why a picture has no path

    @property
    def solver(self) -> str | None:
        return next(iter(self.lineup.solvers), None)

    def maze(self) -> Maze:
        origin = self.lineup.origins[0]
        return origin if isinstance(origin, Maze) else self.made or carve(origin)

    def solution(self, maze: Maze) -> list[int]:
        seed = maze.seed if isinstance(self.lineup.origins[0], Recipe) else self.lineup.seed
        result = solve(maze, self.solver, seed) if self.solver else None
        if result and not result.path and self.say:
            self.say(f"No path is drawn. {result}")
        return result.path if result else []

    def colours(self, usual: str = PRINT) -> Theme:
        return load_theme(self.theme or usual)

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


def _png(order: ExportRequest, path: Path) -> Progress:
    _need_pygame()
    from mazeviz.export.pictures.png import write_png

    size, theme, maze = order.pixels(16, PIXEL_LIMIT), order.colours(), order.maze()
    yield 0.5
    write_png(maze, path, theme, order.solution(maze), size)


def _vector(order: ExportRequest, path: Path) -> Progress:
    if path.suffix.lower() == ".svg":
        from mazeviz.export.pictures.svg import write_svg as write
    else:
        from mazeviz.export.pictures.pdf import write_pdf as write
    theme, maze = order.colours(), order.maze()
    yield 0.5
    write(maze, path, theme, order.solution(maze), order.title)


def _film(order: ExportRequest, path: Path) -> Progress:
    _need_pygame()
    from mazeviz.export.films import film, gif, mp4

    width, height = order.pixels(200, FILM_PIXEL_LIMIT) or (1280, 720)
    film.check_length(order.duration, order.hold)
    rate, write = gif.RATE, gif.write_gif
    if path.suffix.lower() == ".mp4":
        mp4.check_encoder()
        rate, write, width, height = mp4.RATE, mp4.write_mp4, width + width % 2, height + height % 2
    reel = film.Film(order.lineup, order.colours("dark"), (width, height), order.colouring)
    yield from (0.0 for _ in reel.prepare())
    count = max(1, round(order.duration * rate))
    yield from write(reel.frames(count, rate), count, order.hold, path)


def streams(origin: Recipe | Maze, path: Path) -> bool:
    """Whether the text is written row by row, as it must be past the cell limit."""
    large = isinstance(origin, Recipe) and origin.size[0] * origin.size[1] > CELL_LIMIT
    return large and path.suffix.lower() == ".txt"


def _text(order: ExportRequest, path: Path) -> Progress:
    from mazeviz.files.writers import stream_text, write_text

    if isinstance(origin := order.lineup.origins[0], Recipe) and streams(origin, path):
        if order.solver:
            raise BadInput("a maze that streams is never whole, so cannot be solved; drop --solver")
        yield from stream_text(origin, path)
        return
    maze = order.maze()
    yield 0.5
    write_text(maze, path, order.solution(maze))


def _data(order: ExportRequest, path: Path) -> Progress:
    from mazeviz.files.writers import write_blocks, write_wall_arrays

    maze = order.maze()
    yield 0.5
    (write_blocks if path.suffix.lower() == ".csv" else write_wall_arrays)(maze, path)


def _trace(order: ExportRequest, path: Path) -> Progress:
    from mazeviz.files.writers import write_trace

    yield from write_trace(order.lineup.origins[0], order.solver, path)


def _saved(order: ExportRequest, path: Path) -> Progress:
    from mazeviz.files.saved import write_saved

    maze = order.maze()
    yield 0.5
    write_saved(replace(maze, solver_seed=order.lineup.seed), path, order.solver, order.step)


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


def lineup_of(
    maze: Maze,
    path: Path,
    solvers: tuple[str, ...] = (),
    seed: int | None = None,
    solving_only: bool = False,
) -> Lineup:
    """A finished maze as a lineup. Formats that show steps replay it if they can, else solve it."""
    from mazeviz.files.saved import replays

    if path.suffix.lower() in (".gif", ".mp4", ".jsonl"):
        if maze.recipe and seed is None and not solving_only and replays(maze):
            return Lineup((maze.recipe,), solvers)
        solvers = solvers or (DEFAULT_SOLVER,)
    return Lineup((maze,), solvers, maze.seed if seed is None else seed)


def export(order: ExportRequest) -> Progress:
    """Write a file, yielding the share that is done. Until the end, an old file stays whole."""
    allowed = [
        suffix for suffix, kind in FORMATS.items() if order.lineup.panes == 1 or kind.kind == "film"
    ]
    if order.path.suffix.lower() not in allowed:
        raise BadInput(
            f"cannot write {order.path.name}: end the name in one of {' '.join(allowed)}"
        )
    with replacing(order.path, order.force) as temporary:
        yield from FORMATS[order.path.suffix.lower()].write(order, temporary)
