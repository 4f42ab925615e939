"""The choices for an export, and writing a file from the window."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mazeviz.app.ui.dialogs import Dialog, Working
from mazeviz.app.ui.file_picker import ask_where
from mazeviz.app.ui.widgets import Ui
from mazeviz.export.formats import FORMATS, ExportRequest, export
from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe, parse_size
from mazeviz.playback.plan import CarvePlan, Plan, SolvePlan
from mazeviz.playback.view import View
from mazeviz.render.theme import PRINT
from mazeviz.workers.stream import WorkerStream

WORKSHEETS = "worksheets"
# Each setting's label, and its options; none for one that is typed.
SETTINGS: dict[str, tuple[str, dict[str, str]]] = {
    "solution": ("Solution", {"no": "Without", "yes": "With"}),
    "part": ("Show", {"carving": "Carving", "solving": "Solving", "both": "Both"}),
    "colours": ("Colours", {"theme": "This theme", PRINT: "Black on white"}),
    "resolution": ("Pixels", {}),
    "seconds": ("Seconds", {}),
    "title": ("Title", {}),
    "pupils": ("Pupils", {}),
    "paper": ("Paper", {"a4": "A4", "letter": "Letter"}),
    "per page": ("Mazes a page", {n: n for n in "1246"}),
}
ASKED = {
    ".png": ("solution", "colours", "resolution"),
    ".svg": ("solution", "colours", "title"),
    ".pdf": ("solution", "colours", "title"),
    ".gif": ("part", "resolution", "seconds"),
    ".mp4": ("part", "resolution", "seconds"),
    ".txt": ("solution",),
    ".jsonl": ("solution",),
    WORKSHEETS: ("title", "pupils", "paper", "per page"),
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


class ExportDialog(Dialog):
    def __init__(self, ui: Ui, plan: Plan, view: View, made: Maze | None) -> None:
        super().__init__(ui, "Export", {"Cancel": None, "Export": None})
        self._plan, self._view, self._made = plan, view, made
        self._formats = {
            suffix: kind.title
            for suffix, kind in FORMATS.items()
            if suffix != ".json" and (plan.panes == 1 or kind.kind == "film")
        }
        squares_only = [] if plan.grid.rectilinear else [".txt", ".csv", ".walls"]
        self._refused = dict.fromkeys(squares_only, "squares only")
        if plan.panes == 1 and not plan.maze:
            self._formats[WORKSHEETS] = "Worksheets for a class (PDF)"
        self.values = {name: next(iter(options), "") for name, (_, options) in SETTINGS.items()}
        self.values |= {"resolution": "auto", "seconds": "10", "pupils": "30"}
        self.values["format"] = next(iter(self._formats))

    @property
    def _asked(self) -> list[str]:
        plan = self._plan
        has_parts = plan.panes == 1 and plan.solvers and not plan.maze
        return [
            name for name in ASKED.get(self.values["format"], ()) if name != "part" or has_parts
        ]

    def draw(self) -> None:
        ui, p, values = self.ui, self.ui.p, self.values
        body = self.frame(420, 5 * 42)
        for name in "format", *self._asked:
            row, change = p.inset(p.cut(body, "top", 42), 0, 4), partial(values.__setitem__, name)
            label, options = SETTINGS.get(name, ("Format", self._formats))
            p.text(label, p.cut(row, "left", 120).midleft, colour=p.theme.muted)
            if name == "format":
                ui.choice(
                    "export/format", row, options, values[name], change, refused=self._refused
                )
            elif options:
                ui.segments(f"export/{name}", row, options, values[name], change)
            else:
                ui.field(f"export/{name}", row, values[name], change)

    def _number(self, name: str) -> float:
        try:
            return (int if name == "pupils" else float)(self.values[name].replace(",", "."))
        except ValueError:
            raise BadInput(f"{name}: {self.values[name]!r} is not a number") from None

    def press(self, label: str) -> None:
        """It stays open if a setting is refused."""
        values, suffix = self.values, self.values["format"]
        if label == "Cancel":
            super().press(label)
        elif suffix in self._refused:
            raise BadInput(f"{suffix} can hold only square cells; choose a picture, or Save")
        elif suffix == WORKSHEETS:
            pupils, per_page = int(self._number("pupils")), int(values["per page"])
            details = pupils, values["title"], values["paper"], per_page
            write_file(self.ui, "worksheets.pdf", partial(_worksheets, self._plan.recipe, details))
        else:
            request = self._request(suffix)
            write_file(self.ui, str(request.path), partial(_export_to, request))

    def _request(self, suffix: str) -> ExportRequest:
        values, asked, plan = self.values, self._asked, self._plan
        film = FORMATS[suffix].kind == "film"
        if "part" in asked:
            kind = SolvePlan if values["part"] == "solving" else CarvePlan
            plan = kind(plan.recipe, () if values["part"] == "carving" else plan.solvers)
        elif not film and values["solution"] == "no" and not (plan.maze and suffix == ".jsonl"):
            plan = replace(plan, solvers=())
        sized = "resolution" in asked and values["resolution"].strip().lower() not in ("", "auto")
        theme = self.ui.p.theme.name if film or values["colours"] == "theme" else PRINT
        return ExportRequest(
            Path(suggested_name(plan) + suffix),
            plan,
            View(colour=self._view.colour, theme=theme),
            resolution=parse_size(values["resolution"]) if sized else None,
            duration=self._number("seconds") if film else 10,
            title=values["title"],
            made=self._made,
        )
