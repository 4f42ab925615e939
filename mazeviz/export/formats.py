"""The table of formats. Pictures and films load their libraries only when they are written."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from mazeviz.common.errors import BadInput, known
from mazeviz.export.paper import PAPERS
from mazeviz.export.trace import write_trace
from mazeviz.files.safe import replacing
from mazeviz.files.saved import replays, write_saved
from mazeviz.files.writers import stream_text, write_blocks, write_text, write_wall_arrays
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import CELL_LIMIT
from mazeviz.playback.plan import CarvePlan, Plan, SolvePlan, single
from mazeviz.playback.view import MAZE_SHOWS, View
from mazeviz.render.theme import PRINT, Theme, load_theme
from mazeviz.running.catalogue import DEFAULT_SOLVER
from mazeviz.running.jobs import Result, carve, solve

PIXEL_LIMIT, FILM_PIXEL_LIMIT = 150_000_000, 3840 * 2160
LOOKS = ("origin", "palette", "walls", "bare", "show")  # options of the view that only drawing uses
# A writer yields the share of its work that is done, and the result of any solver that it runs.
Progress = Iterator[float | Result]


@dataclass(frozen=True)
class ExportRequest:
    """A picture is of the finished maze and the solver's path, unless it `is_still`."""

    path: Path
    plan: Plan
    view: View = field(default_factory=View)
    force: bool = False
    resolution: tuple[int, int] | None = None
    duration: float = 10
    hold: float = 2
    title: str = ""
    paper: str | None = None
    saved_step: int | None = None  # that of an opened file, which only a saved maze keeps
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


def _picture(request: ExportRequest, path: Path) -> Progress:
    _need_pygame()
    request.pixels(16, PIXEL_LIMIT)
    if request.title:
        from mazeviz.export.pictures.lettering import tidy_title  # loads reportlab

        request = replace(request, title=tidy_title(request.title))
    yield from (_still if is_still(request.view, request.plan.panes) else _finished)(request, path)


def _finished(request: ExportRequest, path: Path) -> Progress:
    from mazeviz.export.pictures.finished import FinishedPicture
    from mazeviz.export.pictures.page import write_drawing
    from mazeviz.export.replay import Replay
    from mazeviz.playback.hand_run import HandRun
    from mazeviz.playback.scene import Scene

    theme = request.colours()
    view = replace(request.view, colour=request.plan.colouring(request.view))
    if view.colour == "order":  # only the carving itself knows that
        replay = Replay(CarvePlan(request.plan.recipe), view)
        yield from (0.0 for _ in replay.go_to("end"))
        scene = replay.player.scenes()[0]
        _, solution = yield from replace(request, made=scene.maze).solved()
    else:
        maze, solution = yield from request.solved()
        scene = Scene(HandRun(maze), (0, 0))
    picture = FinishedPicture(scene, view, solution, request.title)
    page = picture.page._replace(resolution=request.resolution, paper=request.paper)
    write_drawing(path, [picture.draw], theme, page, picture.title, picture.maze)


def _still(request: ExportRequest, path: Path) -> Progress:
    from mazeviz.export.pictures.still import write_still

    theme, view = request.colours(), request.view
    if not view.paused:
        is_carving_tree = view.show == "tree" and not request.plan.searches
        view = replace(view, step="carved" if is_carving_tree else "end")
    sizes = request.resolution, request.paper
    yield from write_still(path, request.plan, view, theme, request.title, *sizes)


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
    yield from animation.replay.results


def streams(recipe: Recipe, path: Path) -> bool:
    """Whether the text is written row by row, as it must be past the cell limit."""
    return recipe.size[0] * recipe.size[1] > CELL_LIMIT and path.suffix.lower() == ".txt"


def _text(request: ExportRequest, path: Path) -> Progress:
    if request.plan.maze or not streams(request.plan.recipe, path):
        maze, solution = yield from request.solved()
        write_text(maze, path, solution)
    elif request.plan.solver:
        raise BadInput("a maze that streams is never whole, so cannot be solved; drop --solver")
    else:
        yield from stream_text(request.plan.recipe, path)


def _data(request: ExportRequest, path: Path) -> Progress:
    maze, _ = yield from request.solved()
    (write_blocks if path.suffix.lower() == ".csv" else write_wall_arrays)(maze, path)


def _trace(request: ExportRequest, path: Path) -> Progress:
    return write_trace(request.plan, path)


def _saved(request: ExportRequest, path: Path) -> Progress:
    maze, _ = yield from request.solved()
    _write_saved(request, maze, path)


def _write_saved(request: ExportRequest, maze: Maze, path: Path) -> None:
    step = int(request.view.step) if request.view.paused else request.saved_step
    maze = replace(maze, solver_seed=request.plan.recipe.seed)
    write_saved(maze, path, request.plan.solver, step)


def write_saved_maze(request: ExportRequest, path: Path) -> Progress:
    """Save without running the solver, so that a solver that fails cannot prevent it."""
    with replacing(path, request.force) as temporary:
        _write_saved(request, request.maze(), temporary)
    yield 1.0


class Format(NamedTuple):
    title: str
    write: Callable[[ExportRequest, Path], Progress]
    kind: str  # "picture", "film" or "data"


FORMATS = {
    ".png": Format("PNG picture", _picture, "picture"),
    ".svg": Format("SVG vector picture", _picture, "picture"),
    ".pdf": Format("PDF vector picture", _picture, "picture"),
    ".gif": Format("GIF animation", _film, "film"),
    ".mp4": Format("MP4 video", _film, "film"),
    ".txt": Format("Text: +--+ art", _text, "data"),
    ".csv": Format("CSV: 0/1 block grid", _data, "data"),
    ".walls": Format("The two wall arrays", _data, "data"),
    ".jsonl": Format("Event trace: JSON Lines", _trace, "data"),
    ".json": Format("Saved maze", _saved, "data"),
}


PICTURES = tuple(suffix for suffix, each in FORMATS.items() if each.kind == "picture")
DRAWN = tuple(suffix for suffix, each in FORMATS.items() if each.kind != "data")


def view_of(options: dict[str, Any]) -> View:
    """From the options that were given. A step asks for that step, not the finished maze."""
    names = ("step", "colour", "color", "theme", *LOOKS)
    given = {known("option", k, names): v for k, v in options.items() if v is not None}
    if "color" in given:
        given["colour"] = given.pop("color")
    return View(**given, paused="step" in given)


def is_still(view: View, panes: int = 1) -> bool:
    """Whether a picture is of the view, with its marks and panels. A paused view has a step."""
    return view.paused or view.show == "tree" or panes > 1


def plan_for(
    maze: Maze,
    path: Path,
    view: View,
    solver: str | None = None,
    seed: int | None = None,
    solving_only: bool = False,
) -> Plan:
    """Formats that show steps replay a finished maze if they can, and otherwise solve it."""
    suffix = path.suffix.lower()
    has_steps = suffix in (".gif", ".mp4", ".jsonl") or (suffix in PICTURES and is_still(view))
    wants_carving = (has_steps or view.colour == "order") and seed is None and not solving_only
    if wants_carving and maze.recipe and replays(maze):
        return single(maze.recipe, solver)
    if has_steps or solving_only:
        solver = solver or DEFAULT_SOLVER
    return SolvePlan.of(maze, (solver,) if solver else (), seed)


def _refuse_idle_options(request: ExportRequest, suffix: str) -> None:
    view, usual = request.view, View()
    options: list[tuple[str, object, tuple[str, ...]]] = [
        ("colour", view.colour not in (None, "plain"), DRAWN),
        *((name, getattr(view, name) != getattr(usual, name), DRAWN) for name in LOOKS),
        ("step", view.paused, DRAWN),
        ("title", request.title, PICTURES),
        ("paper", request.paper, PICTURES),
        ("resolution", request.resolution, (".png", ".gif", ".mp4")),
    ]
    for name, given, formats in options:
        if given and suffix not in formats:
            raise BadInput(f"--{name} is for {' '.join(formats)}, not {suffix}; drop it")
    if request.paper and request.resolution:
        raise BadInput("--paper and --resolution each set the size; drop one")


def _check(request: ExportRequest) -> None:
    plan, view, suffix = request.plan, request.view, request.path.suffix.lower()
    allowed = tuple(FORMATS) if plan.panes == 1 else DRAWN
    if suffix not in allowed:
        endings = " ".join(allowed)
        raise BadInput(f"cannot write {request.path.name}: end the name in one of {endings}")
    _refuse_idle_options(request, suffix)
    known("show", view.show, MAZE_SHOWS)
    if view.origin and plan.colouring(view) != "distance":
        raise BadInput("--origin is for --colour distance; drop it")
    if view.origin and (refusal := view.origin_refusal(plan.grid, plan.maze)):
        raise BadInput(refusal)
    if suffix in PICTURES and view.colour and (refusal := plan.colour_refusal(view.colour)):
        raise BadInput(f"cannot colour by {view.colour}: {refusal}; try distance or region")
    if plan.recipe.endless and view.show == "tree":
        raise BadInput("an endless maze is never finished, so it has no tree")


def export(request: ExportRequest) -> Progress:
    """Write a file, yielding the share that is done. Until the end, an old file stays whole."""
    if request.paper:
        request = replace(request, paper=known("paper", request.paper, PAPERS))
    _check(request)
    with replacing(request.path, request.force) as temporary:
        yield from FORMATS[request.path.suffix.lower()].write(request, temporary)
