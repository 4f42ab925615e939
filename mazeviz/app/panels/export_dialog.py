"""The choices for an export, and writing a file from the window."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mazeviz.app.ui.dialogs import Dialog, Working
from mazeviz.app.ui.file_picker import ask_where
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.export.formats import DRAWN, FORMATS, ExportRequest, export
from mazeviz.export.paper import PAPERS
from mazeviz.files.safe import replacing
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe, parse_size
from mazeviz.playback.plan import CarvePlan, Plan, SolvePlan
from mazeviz.playback.view import View
from mazeviz.render.theme import PRINT
from mazeviz.running.catalogue import parse_spec
from mazeviz.words.exam_rules import RULES
from mazeviz.workers.stream import WorkerStream

WORKSHEETS, EXAM = "worksheets", "exam"
# Each setting's label, and its options; none for one that is typed.
SETTINGS: dict[str, tuple[str, dict[str, str]]] = {
    "moment": ("Picture", {"finished": "Finished maze", "step": "This step"}),
    "from": ("Begin", {"start": "At the start", "step": "At this step"}),
    "around": ("Include", {"panels": "Words and legend", "bare": "Only the maze"}),
    "sheet": ("Paper", {"": "To fit the picture"} | {name: name.capitalize() for name in PAPERS}),
    "solution": ("Solution", {"no": "Without", "yes": "With"}),
    "part": ("Show", {"carving": "Carving", "solving": "Solving", "both": "Both"}),
    "colours": ("Colours", {"theme": "As shown", "white": "On white", "plain": "Black on white"}),
    "resolution": ("Pixels", {}),
    "seconds": ("Seconds", {}),
    "title": ("Title", {}),
    "question": ("Question", {spec: rules.title for spec, rules in RULES.items()}),
    "mazes": ("Mazes", {"new": "Small new ones", "this": "This one"}),
    "pupils": ("Pupils", {}),
    "paper": ("Paper", {"a4": "A4", "letter": "Letter"}),
    "per page": ("Mazes a page", {n: n for n in "1246"}),
}
PICTURE = ("moment", "solution", "around", "colours", "title", "sheet")
FILM = ("from", "part", "around", "resolution", "seconds")
ASKED = {
    ".png": (*PICTURE, "resolution"),
    ".svg": PICTURE,
    ".pdf": PICTURE,
    ".gif": FILM,
    ".mp4": FILM,
    ".txt": ("solution",),
    ".jsonl": ("solution",),
    WORKSHEETS: ("title", "pupils", "paper", "per page"),
    EXAM: ("question", "mazes", "title", "pupils", "paper"),
}


def suggested_name(plan: Plan) -> str:
    return ("compare" if plan.panes > 1 else "maze") + ("" if plan.maze else f"-{plan.recipe.seed}")


def write_file(
    ui: Ui,
    name: str,
    job: Callable[[Path], Iterator[Any]],
    then: Callable[[Path], None] = lambda path: None,
) -> None:
    """Ask where, suggesting a name, and run the job that writes there in another process."""

    def done(path: Path, _: object) -> None:
        ui.say(f"Wrote {path}")
        then(path)

    def start(path: Path) -> None:
        ui.show(Working(ui, f"Writing {path.name}", WorkerStream(job, path), partial(done, path)))

    ask_where(ui, name, start)


def _export_to(request: ExportRequest, path: Path) -> Iterator[Any]:
    return export(replace(request, path=path, force=True))


def _worksheets(recipe: Recipe, details: tuple[int, str, str, int], path: Path) -> Iterator[float]:
    from mazeviz.export.sheets.worksheet import write_worksheets

    with replacing(path, force=True) as temporary:
        yield from write_worksheets(recipe, temporary, *details)


def _exam_sheets(
    given: dict[str, Any],
    solver: str | None,
    maze: Maze | None,
    details: tuple[int, str, str],
    path: Path,
) -> Iterator[float]:
    from mazeviz.export.sheets.exam_sheet import write_exam
    from mazeviz.export.sheets.questions import Exam

    with replacing(path, force=True) as temporary:
        yield from write_exam(Exam(given, solver, maze), temporary, *details)


class ExportDialog(Dialog):
    stays_open = True

    def __init__(self, ui: Ui, plan: Plan, view: View, made: Maze | None, midway: bool) -> None:
        """A run that is `midway` is offered as it stands."""
        super().__init__(ui, "Export", {"Cancel": None, "Export": self._export})
        self._plan, self._view, self._made = plan, view, made
        self._formats = {
            suffix: kind.title
            for suffix, kind in FORMATS.items()
            if suffix != ".json" and (plan.panes == 1 or suffix in DRAWN)
        }
        squares_only = [] if plan.grid.rectilinear else [".txt", ".csv", ".walls"]
        self._refused = dict.fromkeys(squares_only, "squares only")
        if plan.panes == 1 and not plan.maze:
            self._formats[WORKSHEETS] = "Worksheets for a class (PDF)"
        if plan.panes == 1:
            self._formats[EXAM] = "Exam sheets with a trace table (PDF)"
        self.values = {name: next(iter(options), "") for name, (_, options) in SETTINGS.items()}
        self.values |= {"resolution": "auto", "seconds": "10", "pupils": "30"}
        self.values["format"] = next(iter(self._formats))
        running = [str(spec) for spec in plan.algorithms if str(spec) in RULES]
        self.values["question"] = running[-1] if running else self.values["question"]
        self._only_still = plan.panes > 1 or view.show == "tree"
        if midway or self._only_still:
            self.values["moment"] = "step"
        if view.bare:
            self.values["around"] = "bare"

    @property
    def _asked(self) -> list[str]:
        plan, values = self._plan, self.values
        asked = ASKED.get(values["format"], ())
        at_step = any(values[name] == "step" for name in ("moment", "from") if name in asked)
        plain = self._view.colour in (None, "plain") or values["colours"] == "plain"
        idle = {
            "moment": self._only_still or not self._view.step,
            "from": not self._view.step,
            "part": at_step or plan.panes > 1 or plan.maze or not plan.solvers,
            "solution": at_step,
            "mazes": not (self._made and parse_spec(values["question"]).algorithm.solves),
            "around": "moment" in asked and not at_step and plain,
            "resolution": "sheet" in asked and values["sheet"],
        }
        return [name for name in asked if not idle.get(name)]

    def draw(self) -> None:
        ui, p, values = self.ui, self.ui.p, self.values
        body = self.frame(510, 8 * 38)
        for name in "format", *self._asked:
            row, change = p.inset(p.cut(body, "top", 38), 0, 3), partial(values.__setitem__, name)
            label, options = SETTINGS.get(name, ("Format", self._formats))
            p.text(label, p.cut(row, "left", 120).midleft, colour=p.theme.muted)
            if name == "format" or len(options) > 4:
                refused = self._refused if name == "format" else None
                ui.choice(f"export/{name}", row, options, values[name], change, refused=refused)
            elif options:
                ui.segments(f"export/{name}", row, options, values[name], change)
            else:
                ui.field(f"export/{name}", row, values[name], change)

    def _number(self, name: str) -> float:
        try:
            return (int if name == "pupils" else float)(self.values[name].replace(",", "."))
        except ValueError:
            raise BadInput(f"{name}: {self.values[name]!r} is not a number") from None

    def _export(self) -> None:
        values, suffix = self.values, self.values["format"]
        if suffix in self._refused:
            raise BadInput(f"{suffix} can hold only square cells; choose a picture, or Save")
        elif suffix == WORKSHEETS:
            pupils, per_page = int(self._number("pupils")), int(values["per page"])
            details = pupils, values["title"], values["paper"], per_page
            write_file(self.ui, "worksheets.pdf", partial(_worksheets, self._plan.recipe, details))
        elif suffix == EXAM:
            write_file(self.ui, "exam.pdf", self._exam())
        else:
            request = self._request(suffix)
            write_file(self.ui, str(request.path), partial(_export_to, request))

    def _exam(self) -> Callable[[Path], Iterator[float]]:
        """The sheets take the seed and any fixed order from the screen."""
        values, plan, spec = self.values, self._plan, self.values["question"]
        given: dict[str, Any] = {"seed": plan.recipe.seed}
        if order := plan.maze.order if plan.maze else plan.recipe.order:
            given["order"] = order
        solves = parse_spec(spec).algorithm.solves
        given |= {} if solves else {"algorithm": spec}
        maze = self._made if "mazes" in self._asked and values["mazes"] == "this" else None
        details = int(self._number("pupils")), values["title"], values["paper"]
        return partial(_exam_sheets, given, spec if solves else None, maze, details)

    def _request(self, suffix: str) -> ExportRequest:
        values, asked, plan = self.values, self._asked, self._plan
        kind = FORMATS[suffix].kind
        if "part" in asked:
            part = SolvePlan if values["part"] == "solving" else CarvePlan
            plan = part(plan.recipe, () if values["part"] == "carving" else plan.solvers)
        elif "solution" in asked and values["solution"] == "no":
            plan = plan if plan.maze and suffix == ".jsonl" else replace(plan, solvers=())
        elif kind == "data" and "solution" not in asked:
            plan = replace(plan, solvers=())
        sized = "resolution" in asked and values["resolution"].strip().lower() not in ("", "auto")
        return ExportRequest(
            Path(suggested_name(plan) + suffix),
            plan,
            View() if kind == "data" else self._view_for(kind),
            resolution=parse_size(values["resolution"]) if sized else None,
            duration=self._number("seconds") if kind == "film" else 10,
            title=values["title"] if "title" in asked else "",
            paper=values["sheet"] or None if "sheet" in asked else None,
            made=self._made,
        )

    def _view_for(self, kind: str) -> View:
        values, view = self.values, self._view
        at_step = values["moment" if kind == "picture" else "from"] == "step"
        on_screen = kind == "film" or values["colours"] == "theme"
        if kind == "picture" and values["colours"] == "plain":
            view = replace(view, colour="plain")
        return replace(
            view,
            theme=self.ui.p.theme.name if on_screen else PRINT,
            step=view.step if at_step else 0,
            paused=at_step,
            bare=values["around"] == "bare",
            show="tree" if view.show == "tree" else "maze",
            origin=view.origin if view.colour == "distance" else None,
        )
