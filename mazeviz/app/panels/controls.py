"""The controls that edit a recipe. Watch stacks them in a column; Compare and the Lab in a bar."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from mazeviz.app.keys import ACTIONS, tip_for
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.dialogs import Prompt
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import ENDS, Recipe, parse_size, size_for
from mazeviz.model.rng import fresh_seed
from mazeviz.render.paint import SMALL, Painter
from mazeviz.running.catalogue import CATALOGUE, Spec, parse_spec, unfit

SHAPES = {"square": "Squares", "hex": "Hexagons", "triangle": "Triangles", "circle": "Circle"}
OUTLINES = {"word": "Inside a word…", "picture": "Inside a picture…"}
AFTER_CARVING = {"ends", "loops", "mud"}
SHARES = (0.0, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0)


def following(options: Any, current: Any) -> Any:
    """The next option, going round."""
    choices = list(options)
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]


def algorithm_menu(session: Session, solves: bool, with_options: bool) -> dict[str, str]:
    records = [*CATALOGUE.values(), *session.own.values()]
    specs = [
        Spec(record, option)
        for record in records
        if record.solves == solves
        for option in (list(record.options) if with_options else []) or [""]
    ]
    return {str(spec): spec.title if with_options else spec.algorithm.title for spec in specs}


def greyed_out(menu: dict[str, str], recipe: Recipe) -> dict[str, str]:
    """The generators in a menu that cannot carve a recipe's field, with the reason in brief."""
    records = {spec: CATALOGUE.get(spec.partition(":")[0]) for spec in menu}
    rows = "needs whole rows" if recipe.shape == "square" else "needs square cells"
    reason = "cannot be endless" if recipe.endless else rows
    return {spec: reason for spec, record in records.items() if record and unfit(record, recipe)}


class RecipeControls:
    """`change` gets the recipe that the user asks for, and refuses it by raising `BadInput`."""

    def __init__(
        self, session: Session, recipe: Callable[[], Recipe], change: Callable[[Recipe], None]
    ) -> None:
        self._session, self._recipe, self._change = session, recipe, change
        self._sliding: dict[str, float] = {}

    def edit(self, **fields: Any) -> None:
        """Mid-carve switches belong to one carving, so a change to that drops them."""
        recipe = self._recipe()
        switches = recipe.switches if fields.keys() <= AFTER_CARVING else ()
        self._change(replace(recipe, switches=switches, **fields))

    def do_new(self) -> None:
        self.edit(seed=fresh_seed())

    def do_ends(self) -> None:
        self.edit(ends=following(ENDS, self._recipe().ends))

    def do_shape(self) -> None:
        self.edit(shape=following(SHAPES, self._recipe().shape))

    def do_loops(self) -> None:
        self.edit(loops=next((share for share in SHARES if share > self._recipe().loops), 0))

    def do_mud(self) -> None:
        self.edit(mud=next((share for share in SHARES if share > self._recipe().mud), 0))

    def size(self, ui: Ui, rect: Rect) -> None:
        ui.field(
            "size",
            rect,
            "{} × {}".format(*self._recipe().size),
            lambda text: self.edit(size=parse_size(text)),
        )

    def seed(self, ui: Ui, rect: Rect) -> None:
        def typed(text: str) -> None:
            try:
                seed = int(text)
            except ValueError:
                raise BadInput(f"{text!r} is not a seed; type a whole number") from None
            self.edit(seed=seed)

        ui.field("seed", rect, str(self._recipe().seed), typed)

    def ends(self, ui: Ui, rect: Rect) -> None:
        ends = self._recipe().ends
        brief = ends.replace("-", " ").capitalize() if rect.width < ui.p.px(135) else ""
        ui.choice("ends", rect, ENDS, ends, lambda rule: self.edit(ends=rule), label=brief)

    def shape(self, ui: Ui, rect: Rect, endless: bool = False) -> None:
        recipe = self._recipe()
        inside = recipe.text or Path(recipe.mask).name
        options = (
            SHAPES | OUTLINES | ({"whole": "The whole field"} if inside or recipe.endless else {})
        )
        options |= {"endless": "Endless"} if endless else {}
        label = (
            "Endless"
            if recipe.endless
            else SHAPES[recipe.shape] + (f" in {inside}" if inside else "")
        )
        ui.choice("shape", rect, options, recipe.shape, self._pick_shape, label=label)

    def _pick_shape(self, choice: str) -> None:
        session, recipe = self._session, self._recipe()
        if choice == "word":
            session.show(
                Prompt(session, "Carve inside this word", recipe.text or "HELLO", self._write)
            )
        elif choice == "picture":
            session.show(
                FilePicker(
                    session,
                    "Carve inside this picture",
                    lambda path: self.edit(mask=str(path), text=""),
                )
            )
        elif choice in ("whole", "endless"):
            streams = parse_spec(recipe.algorithm).algorithm.streams
            more = {
                "shape": "square",
                "loops": 0,
                "mud": 0,
                "algorithm": recipe.algorithm if streams else "eller",
            }
            self.edit(
                mask="",
                text="",
                endless=choice == "endless",
                **(more if choice == "endless" else {}),
            )
        else:
            self.edit(shape=choice, endless=False)

    def _write(self, word: str) -> None:
        """A field that is too small for the word grows."""
        self.edit(text=word.strip(), mask="", size=max(self._recipe().size, size_for(word)))

    def share(self, ui: Ui, rect: Rect, name: str, label: str) -> None:
        """A slider for loops or mud. The maze is remade when the knob is let go."""
        p, rect = ui.p, rect.copy()
        value = self._sliding.get(name, getattr(self._recipe(), name))
        words = p.cut(rect, "top", 17)
        p.text(label, words.midleft, SMALL, p.theme.muted)
        p.text(f"{value * 100:g} %" if value else "none", words.midright, SMALL, anchor="midright")

        def drop() -> None:
            if (chosen := self._sliding.pop(name, value)) != getattr(self._recipe(), name):
                self.edit(**{name: chosen})

        # Squared, since the small shares are the interesting ones.
        ui.slider(
            rect, value**0.5, lambda share: self._sliding.update({name: round(share**2, 2)}), drop
        )

    def size_and_seed(self, ui: Ui, flow: "Flow") -> None:
        self.size(ui, flow.labelled("Size", 92))
        self.seed(ui, flow.labelled("Seed", 72))
        ui.button("new", flow.next(50), "New", self.do_new, tip=tip_for("new"))

    def field(self, ui: Ui, flow: "Flow", mud: bool) -> None:
        self.shape(ui, flow.next(118))
        self.ends(ui, flow.next(142))
        self.share(ui, flow.next(110), "loops", "Loops")
        if mud:
            self.share(ui, flow.next(110), "mud", "Mud")


class Flow:
    """Places controls left to right in a bar at the top of a rect, which shrinks as rows fill."""

    def __init__(self, p: Painter, rect: Rect) -> None:
        self._p, self._rect, self._row = p, rect, Rect()
        p.fill(p.cut(rect, "top", 4), p.theme.panel)

    def next(self, width: float) -> Rect:
        p = self._p
        if self._row.width < p.px(width):
            p.fill(row := p.cut(self._rect, "top", 40), p.theme.panel)
            self._row = p.inset(row, 12, 4).move(0, -p.px(3))
        box = p.cut(self._row, "left", width)
        p.cut(self._row, "left", 8)
        return box

    def labelled(self, label: str, width: float) -> Rect:
        p = self._p
        needs = p.width(label, SMALL) / p.scale + 6
        box = self.next(needs + width)
        p.text(label, p.cut(box, "left", needs).midleft, SMALL, p.theme.muted)
        return box

    def buttons(
        self, ui: Ui, buttons: list[tuple[str, str, bool]], act: Callable[[str], None]
    ) -> None:
        """For each: the action's name, its label, and whether it is switched on."""
        for name, label, on in buttons:
            box = self.next(ui.p.width(label, face="medium") / ui.p.scale + 24)
            ui.toggle(name, box, label, on, partial(act, name), f"Key: {ACTIONS[name].keys[0]}")
