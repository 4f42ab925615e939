"""The controls that edit a recipe. The size is in a screen's row, and the rest are options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import Any

import numpy as np
from pygame import Rect

from mazeviz.app.controls.algorithm_menus import fitted
from mazeviz.app.controls.options_panel import OptionRow
from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.session import Session
from mazeviz.app.ui.dialogs import Prompt
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.editing.editor import Editor
from mazeviz.model.recipe import ENDS, Recipe, order_refusal, parse_size, size_for
from mazeviz.model.rng import fresh_seed
from mazeviz.model.shapes.square import COMPASS
from mazeviz.playback.plan import Plan
from mazeviz.playback.player import Player
from mazeviz.render.paint import SMALL, tiled
from mazeviz.running.catalogue import order_is_idle, parse_spec
from mazeviz.workers.task import Retry

SHAPE_TITLES = {"square": "Squares", "hex": "Hexagons", "triangle": "Triangles", "circle": "Circle"}
OUTLINES = {"word": "Inside a word…", "picture": "Inside a picture…"}
AFTER_CARVING = {"ends", "loops", "braid", "mud"}
OF_THE_FIELD = {"size", "shape", "mask", "text"}
NEIGHBOUR_ORDERS = {"": "Not fixed"} | {
    "".join(each): " ".join(each) for each in permutations(COMPASS)
}
SHARES = (0.0, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0)
NO_ENDLESS = "an endless maze has no ends, loops, braid or mud"


def size_field(
    ui: Ui, flow: Flow, size: tuple[int, int], commit: Callable[[str], None], tip: str
) -> None:
    """It widens for a large size."""
    text = "{} × {}".format(*size)
    ui.field("size", flow.next(max(84, 12 + 8 * len(text))), text, commit, tip)


class RecipeControls:
    """`change` gets the recipe that the user asks for, and refuses it by raising `BadInput`.

    Where the plan has an opened or edited maze, the ends, loops and mud show and change that
    maze instead, and `edited` is called. `player` tells its loops, once they are counted.
    """

    def __init__(
        self,
        session: Session,
        ui: Ui,
        retry: Retry,
        plan: Callable[[], Plan],
        change: Callable[[Recipe], None],
        edited: Callable[[], None] = lambda: None,
        player: Player | None = None,
    ) -> None:
        self._session, self._ui, self._retry, self._plan = session, ui, retry, plan
        self._change, self._edited, self._player = change, edited, player
        self._sliding: dict[str, float] = {}

    def actions(self) -> Actions:
        return group(
            "Maze",
            new=Action("N", "New maze", lambda: self.edit(seed=fresh_seed())),
            ends=Action("E", "Next start and goal", partial(self._next, "ends", ENDS)),
            shape=Action("G", "Next shape", partial(self._next, "shape", SHAPE_TITLES)),
            loops=Action("L", "More loops", partial(self._more, "loops")),
            braid=Action("Shift+L", "Braid more dead ends", partial(self._more, "braid")),
            mud=Action("U", "More mud", partial(self._more, "mud")),
        )

    def value(self, name: str) -> Any:
        """A field of the recipe, or what an opened or edited maze really has."""
        plan, editor = self._plan(), self._session.editor
        if plan.maze and name == "size":
            return plan.grid.columns, plan.grid.rows
        if not (plan.maze and editor and name in AFTER_CARVING):
            ends_given = name == "ends" and (plan.recipe.start or plan.recipe.goal)
            return "" if ends_given else getattr(plan.recipe, name)
        if name == "loops":
            verdict = self._player.verdict if self._player else None
            return verdict.loops / np.count_nonzero(plan.maze.floor) if verdict else None
        if name == "braid":
            return editor.braid_share
        return editor.ends_rule if name == "ends" else editor.mud_share

    def edit(self, **fields: Any) -> None:
        plan, editor = self._plan(), self._session.editor
        if "order" in fields and plan.maze and editor:
            editor.begin()
            editor.become(plan.maze.with_order(fields["order"]))
            return self._edited()
        after_carving = fields.keys() <= AFTER_CARVING
        if after_carving and plan.recipe.endless:
            raise BadInput(NO_ENDLESS)
        if after_carving and plan.maze and editor:
            return self._retry.run(partial(self._edit_maze, editor, fields, plan.recipe.seed))
        # Mid-carve switches belong to one carving, so a change to that drops them.
        switches = plan.recipe.switches if after_carving else ()
        if fields.keys() & OF_THE_FIELD:  # cells that were given by place may be gone
            fields |= {"start": None, "goal": None, "first": None}
        if "ends" in fields:
            fields |= {"start": None, "goal": None}
        if order_refusal(fields.get("shape", plan.recipe.shape)):
            fields["order"] = ""
        recipe = replace(plan.recipe, switches=switches, **fields)
        self._change(fitted(recipe, [recipe.algorithm]) if "algorithm" in fields else recipe)

    def _edit_maze(self, editor: Editor, fields: dict[str, Any], seed: int) -> None:
        edits: dict[str, Callable[[Any, int], None]] = {
            "ends": editor.place_ends,
            "loops": editor.add_loops,
            "braid": editor.add_braid,
            "mud": editor.scatter_mud,
        }
        editor.begin()
        for name, value in fields.items():
            edits[name](value, seed)
        self._edited()

    def _set(self, name: str, value: object) -> None:
        self.edit(**{name: value})

    def _next(self, name: str, options: dict[str, str]) -> None:
        self._set(name, following(options, self.value(name)))

    def _more(self, name: str) -> None:
        now = round(self.value(name) or 0, 2)
        cells = self._plan().grid.size if self._plan().maze else np.inf
        # On a small maze that is given, the next share may not come to one more cell.
        self._set(name, next((s for s in SHARES if s > now and (s - now) * cells >= 1), 0))

    def size(self, flow: Flow) -> None:
        def commit(text: str) -> None:
            self.edit(size=parse_size(text))

        size_field(self._ui, flow, self.value("size"), commit, "Size in cells (Tab)")

    def seed(self, rect: Rect) -> None:
        def commit(text: str) -> None:
            try:
                seed = int(text)
            except ValueError:
                raise BadInput(f"{text!r} is not a seed; type a whole number") from None
            self.edit(seed=seed)

        tip = "The same seed gives the same maze (Tab)"
        self._ui.field("seed", rect, str(self.value("seed")), commit, tip)

    def ends(self, rect: Rect) -> None:
        rule, endless = self.value("ends"), self.value("endless")
        if endless or not rule:
            label = "None" if endless else "As drawn" if self._plan().maze else "As given"
        else:
            label = rule.replace("-", " ").capitalize() if rect.width < self._ui.p.px(135) else ""
        pick, tip = partial(self._set, "ends"), self.actions()["ends"].tip
        refusal = NO_ENDLESS if endless else ""
        self._ui.choice("ends", rect, ENDS, rule, pick, tip, label=label, refusal=refusal)

    def order(self, rect: Rect) -> None:
        plan, pick = self._plan(), partial(self._set, "order")
        order = plan.maze.order if plan.maze else plan.recipe.order
        tip = "Try north, east, south and west in a fixed order, as on paper"
        idle = order_is_idle(spec.algorithm for spec in plan.algorithms)
        refusal = order_refusal(plan.grid.shape) or idle
        self._ui.choice("order", rect, NEIGHBOUR_ORDERS, order, pick, tip, refusal=refusal)

    def first_cell(self, rect: Rect) -> None:
        def commit(text: str) -> None:
            self.edit(first=None if text.strip().lower() in ("", "any") else text)

        plan, tip = self._plan(), "Where carving begins: column,row, or any (Tab)"
        records = [spec.algorithm for spec in plan.algorithms]
        if plan.maze or not all(record.solves or record.takes_order for record in records):
            refusal = "only the mouse, the growing tree and the backtracker take a first cell"
            return self._ui.button("first", rect, "any", lambda: None, left=True, refusal=refusal)
        place = plan.recipe.first
        self._ui.field("first", rect, "{},{}".format(*place) if place else "any", commit, tip)

    def shape(self, rect: Rect, offer_endless: bool) -> None:
        recipe = self._plan().recipe
        inside = recipe.text or Path(recipe.mask).name
        options = SHAPE_TITLES | OUTLINES
        if inside or recipe.endless:
            options["whole"] = "The whole field"
        if offer_endless:
            options["endless"] = "Endless"
        label = SHAPE_TITLES[recipe.shape] + (f" in {inside}" if inside else "")
        label = "Endless" if recipe.endless else label
        tip = self.actions()["shape"].tip
        self._ui.choice("shape", rect, options, recipe.shape, self._pick_shape, tip, label=label)

    def _pick_shape(self, choice: str) -> None:
        ui, recipe = self._ui, self._plan().recipe
        if choice == "word":
            ui.show(Prompt(ui, "Carve inside this word", recipe.text or "HELLO", self._use_word))
        elif choice == "picture":
            ui.show(FilePicker(ui, "Carve inside this picture", self._use_picture))
        elif choice == "whole":
            self.edit(mask="", text="", endless=False)
        elif choice == "endless":
            streams = parse_spec(recipe.algorithm).algorithm.streams
            algorithm = recipe.algorithm if streams else "eller"
            endless = Recipe(algorithm, recipe.size, recipe.seed, ends=recipe.ends, endless=True)
            self._change(endless)
        else:
            self.edit(shape=choice, endless=False)

    def _use_word(self, word: str) -> None:
        """A field that is too small for the word grows."""
        size = tuple(map(max, self.value("size"), size_for(word)))
        self.edit(text=word.strip(), mask="", size=size)

    def _use_picture(self, path: Path) -> None:
        self.edit(mask=str(path), text="")

    def share(self, rect: Rect, name: str) -> None:
        """A slider for loops, braid or mud. The maze is remade when the knob is let go."""
        p, rect = self._ui.p, rect.copy()
        value = self._sliding.get(name, self.value(name))
        words = p.cut(rect, "top", 17)
        p.text(name.title(), words.midleft, SMALL, p.theme.muted)
        amount = "…" if value is None else f"{value * 100:.3g} %" if value else "none"
        p.text(amount, words.midright, SMALL, anchor="midright")

        # Of loops and mud, the small shares are the interesting ones.
        power = 1 if name == "braid" else 2

        def move(share: float) -> None:
            self._sliding[name] = round(share**power, 2)

        def drop() -> None:
            if (chosen := self._sliding.pop(name, value)) != self.value(name):
                self._set(name, chosen)

        refusal = NO_ENDLESS if self.value("endless") else ""
        knob, tip = (value or 0) ** (1 / power), self.actions()[name].tip
        self._ui.slider(name, rect, knob, move, tip, drop=drop, refusal=refusal)

    def option_rows(
        self, offer_endless: bool = False, offer_first: bool = False, mud: bool = True
    ) -> list[OptionRow]:
        def draw_shares(names: tuple[str, ...], rect: Rect) -> None:
            for box, name in zip(tiled(rect, 2, gap=self._ui.p.px(12)), names):
                self.share(box, name)

        rows: list[OptionRow] = [
            {"Seed": self.seed, "Start and goal": self.ends},
            {"Shape": partial(self.shape, offer_endless=offer_endless)},
            {"Neighbours": self.order} | ({"First cell": self.first_cell} if offer_first else {}),
            {"": partial(draw_shares, ("loops", "braid"))},
        ]
        return [*rows, {"": partial(draw_shares, ("mud",))}] if mud else rows
