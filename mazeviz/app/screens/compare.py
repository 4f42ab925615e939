"""Compare: two to six generators in lockstep, or a race of solvers."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.app.panels.controls import Flow, RecipeControls, algorithm_menu, following, greyed_out
from mazeviz.app.screens.player_screen import PlayerScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.landmarks import first_difference
from mazeviz.playback.plan import MOST_PANES, TWO_MICE, Lineup
from mazeviz.recording.tape import COLOURINGS
from mazeviz.render.paint import cut
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.running.catalogue import parse_alike

PRESETS = {
    "Two mice": TWO_MICE,
    "Four-way": (*TWO_MICE, "growing-tree:stack", "growing-tree:queue"),
    "Race": ("bfs", "dijkstra", "a-star", "backtrack:dots"),
}


def plain(recipe: Recipe) -> Recipe:
    return replace(recipe, switches=(), endless=False)


class Compare(PlayerScreen):
    def __init__(self, session: Session, specs: list[str], recipe: Recipe) -> None:
        self.specs, self.recipe = [str(spec) for spec in parse_alike(specs)], plain(recipe)
        self._adopted, self._more, self._bar_height = session.origin, False, 0
        self._maze = session.editor.maze if session.editor else None  # for races
        super().__init__(session, Lineup.compare(specs, self.recipe, self._maze))
        self.controls = RecipeControls(session, lambda: self.recipe, self._change)
        self.stage.colouring = "plain" if self.racing else "depth"
        self._tell_lab()

    def _tell_lab(self) -> None:
        if not self.racing:
            self.session.compared = list(dict.fromkeys(self.specs)), self.recipe

    @property
    def racing(self) -> bool:
        return self.lineup.skip_carving

    def enter(self) -> None:
        """A new maze in Watch brings its size, seed and shape here."""
        session = self.session
        if session.origin != self._adopted or (self.racing and session.editor and not self._maze):
            self._adopted, self._maze = (
                session.origin,
                session.editor.maze if session.editor else None,
            )
            recipe = plain(session.recipe)
            fits = self.racing or not greyed_out(dict.fromkeys(self.specs, ""), recipe)
            self._show(self.specs if fits else list(TWO_MICE), recipe)

    def _show(self, specs: list[str], recipe: Recipe) -> None:
        raced = self.racing
        self.load(Lineup.compare(specs, recipe, self._maze))
        self.specs, self.recipe, self.trees = specs, recipe, False
        if self.racing != raced:
            self.stage.colouring = "plain" if self.racing else "depth"
        self._tell_lab()
        self.player.play()

    def _change(self, recipe: Recipe) -> None:
        Lineup.compare(self.specs, recipe)
        self._maze = None
        self._show(self.specs, recipe)

    def set_specs(self, specs: list[str]) -> None:
        self._show(specs, self.recipe)

    def _pick(self, index: int, spec: str) -> None:
        self.set_specs([*self.specs[:index], *filter(None, [spec]), *self.specs[index + 1 :]])

    def _menu(self) -> tuple[dict[str, str], dict[str, str]]:
        menu = algorithm_menu(self.session, self.racing, with_options=True)
        return menu, {} if self.racing else greyed_out(menu, self.recipe)

    def draw(self, ui: Ui, rect: Rect) -> None:
        self.draw_transport(ui, rect)
        if self.has_controls:
            bar = Rect(rect.topleft, (rect.width, self._bar_height))
            ui.still("controls", bar, lambda _: self._draw_bar(ui, rect.copy()), self.lineup)
            cut(rect, "top", self._bar_height)
        say = ""
        if self.marked == self.player.step:
            cells = dict.fromkeys(scene.name(scene.actor()) for scene in self.player.scenes())
            say = f"Step {self.marked:,} is the first that differs: {' against '.join(cells)}."
        self.draw_stage(ui, rect, Surroundings(counters=True, named=not self.has_controls), say)
        menu, refused = self._menu()
        menu |= {"": "Remove this pane"} if len(self.specs) > 2 else {}
        for index, (header, spec) in enumerate(
            zip(self.stage.headers, self.specs) if self.has_controls else ()
        ):
            ui.choice(f"pane/{index}", header, menu, spec, partial(self._pick, index), refused)

    def _draw_bar(self, ui: Ui, rect: Rect) -> None:
        height, flow = rect.height, Flow(ui.p, rect)
        for label, specs in PRESETS.items():
            box = flow.next(62 if label == "Race" else 84)
            ui.toggle(
                label, box, label, self.specs == list(specs), partial(self.set_specs, list(specs))
            )
        if len(self.specs) < MOST_PANES:
            menu, refused = self._menu()
            add = partial(self._pick, len(self.specs))
            ui.choice("add", flow.next(66), menu, "", add, refused, label="Add")
        trees = [] if self.racing else [("tree", "Trees", self.trees)]
        flow.buttons(ui, [("difference", "Difference", False), *trees], self.act)
        self.controls.size_and_seed(ui, flow)
        ui.toggle(
            "more",
            flow.next(58),
            "More",
            self._more,
            partial(setattr, self, "_more", not self._more),
        )
        if self._more:
            self.controls.field(ui, flow, mud=self.racing)
            colour = partial(setattr, self.stage, "colouring")
            ui.choice(
                "colouring", flow.labelled("Colour", 132), COLOURINGS, self.stage.colouring, colour
            )
        self._bar_height = height - rect.height

    def do_four_way(self) -> None:
        self.set_specs(list(following(PRESETS.values(), tuple(self.specs))))

    def do_difference(self) -> None:
        step = first_difference(self.player.runs)
        if step is None:
            so_far = "" if self.player.complete else " as far as they are recorded"
            raise BadInput(f"these runs do not differ{so_far}")
        self.marked, self.trees = step, False
        self.player.go((step, 0))
