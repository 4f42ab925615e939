"""Watch's choice of generator, frontier and solver."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.app.controls.algorithm_menus import algorithm_menu, greyed_out
from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.panels.run_panel import RunPanel
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.model.orders import ORDERS, dial, shares
from mazeviz.render.paint import SMALL
from mazeviz.running.catalogue import Spec, parse_spec
from mazeviz.workers.task import Retry

SEARCHES = {"dfs": "Stack", "bfs": "Queue"}
NO_GOAL = "an endless maze has no goal; choose another shape"
NOTCH = 5  # per cent


def _label(option: str) -> str:
    return option.upper() if len(option) < 3 else option.title()


class AlgorithmControls:
    """`pick_generator` makes a new maze. Call `refresh` when the session's algorithms change."""

    def __init__(
        self,
        session: Session,
        ui: Ui,
        run: RunPanel,
        retry: Retry,
        pick_generator: Callable[[str], None],
    ) -> None:
        self._session, self._ui, self._run = session, ui, run
        self._player, self._pick_generator = run.player, pick_generator
        self._retry = retry
        self._dial_shown = False
        self._turning: int | None = None  # where the dial is, until it is let go
        self.refresh()

    def refresh(self) -> None:
        self.generator = parse_spec(self._session.recipe.algorithm, solves=False)
        self.solver = parse_spec(self._session.solver, solves=True)

    @property
    def switchable(self) -> bool:
        return self.generator.algorithm.switchable and not self._session.editor

    @property
    def option(self) -> str:
        """The generator's option as it stands at the playhead."""
        return self._player.carving_order if self.switchable else self.generator.option

    # Drawing

    def draw_generator(self, flow: Flow) -> None:
        ui, session, actions = self._ui, self._session, self.actions()
        menu = algorithm_menu(session, solves=False, with_options=False)
        ui.choice(
            "algorithm",
            flow.next(140),
            menu,
            "" if session.editor else str(Spec(self.generator.algorithm)),
            self._pick_generator,
            actions["algorithm"].tip,
            refused=greyed_out(menu, session.recipe),
            label="Your maze" if session.editor else "",
        )
        mixed = self.switchable and (self._dial_shown or self.option not in ORDERS)
        tip = actions["flip" if self.switchable else "option"].tip
        for option in () if session.editor else self.generator.algorithm.options:
            label = _label(option)
            box = flow.next(ui.p.width(label, face="medium") / ui.p.scale + 18)
            on = option == self.option and not mixed
            ui.button(f"option/{option}", box, label, partial(self._choose, option), tip, on=on)
        if self.switchable:
            flow.action(actions, "mix", "Mix", mixed)
        if mixed:
            self._draw_dial(flow.next(190))

    def _draw_dial(self, rect: Rect) -> None:
        p, parts = self._ui.p, shares(self.option)
        if self._turning is not None:
            parts = shares(dial(self._turning))
        words = p.inset(p.cut(rect, "top", 14), 4, 0)
        for order, anchor in ("stack", "midleft"), ("queue", "midright"):
            text = f"{order} {100 * parts.get(order, 0):.0f} %"
            p.text(text, getattr(words, anchor), SMALL - 1, anchor=anchor)

        def turn(share: float) -> None:
            self._turning = NOTCH * round(100 * share / NOTCH)

        def drop() -> None:
            percent, self._turning = self._turning, None
            if percent is not None:
                self._dial_shown = True
                self._set_option(dial(percent))

        tip = "How often the next entry comes from the queue's end (Shift+Up, Shift+Down)"
        self._ui.slider("dial", rect, parts.get("queue", 0), turn, tip, drop=drop)

    def draw_solver(self, rect: Rect) -> None:
        menu = algorithm_menu(self._session, solves=True)
        refusal = NO_GOAL if self._session.recipe.endless else ""
        tip = self.actions()["solver"].tip
        current = str(self.solver)
        self._ui.choice("solver", rect, menu, current, self.pick_solver, tip, refusal=refusal)

    # Changes

    def _choose(self, option: str) -> None:
        self._dial_shown = False
        self._set_option(option)

    def _set_option(self, option: str) -> None:
        """Mid-carve a frontier changes from the playhead on; otherwise the seed is carved anew."""
        player, session = self._player, self._session
        if player.scenes()[0].maze or not self.switchable:
            self._pick_generator(str(Spec(self.generator.algorithm, option)))
        elif option != self.option:
            session.recipe = player.switched(option)
            self.refresh()
            self._run.load(replace(player.plan, recipe=session.recipe), player.step)

    def pick_solver(self, spec: str) -> None:
        self._retry.run(partial(self._use_solver, spec))

    def _use_solver(self, spec: str) -> None:
        player = self._player
        self._session.solver = str(parse_spec(spec, solves=True))
        self.refresh()
        carved = player.landmark("carved") if player.scenes()[0].maze else None
        self._run.load(self._session.plan, player.step if carved is None else carved)
        if carved is not None:
            player.play()

    # Actions

    def actions(self) -> Actions:
        return group(
            "Maze",
            flip=Action("F Q", "Flip stack and queue", self._flip),
            mix=Action("X", "Mix stack and queue", self._mix),
            more_queue=Action("Shift+Up", "More queue in the mix", lambda: self._turn(10)),
            more_stack=Action("Shift+Down", "More stack in the mix", lambda: self._turn(-10)),
            algorithm=Action("A", "Next algorithm", self._next_generator),
            option=Action("O", "Next option", self._next_option),
            solver=Action("V", "Next solver", self._next_solver),
        )

    def _flip(self) -> None:
        scene, searches = self._player.scenes()[0], str(self.solver) in SEARCHES
        if searches and ((scene.solving and not scene.at_end) or not self.switchable):
            self.pick_solver(following(SEARCHES, str(self.solver)))
        elif self.switchable:
            self._choose("queue" if self.option == "stack" else "stack")
        else:
            raise BadInput(
                "there is no frontier to flip here; choose the mouse, growing tree, bfs or dfs"
            )

    def _mix(self) -> None:
        self._turn(50 - self._queue_percent() if self.option in ORDERS else 0)

    def _queue_percent(self) -> int:
        return round(100 * shares(self.option).get("queue", 0)) if self.switchable else 0

    def _turn(self, percent: int) -> None:
        if not self.switchable:
            raise BadInput("there is no frontier to mix here; choose the mouse or the growing tree")
        self._dial_shown = True
        if percent:
            self._set_option(dial(min(max(self._queue_percent() + percent, 0), 100)))

    def _next_option(self) -> None:
        if self.generator.algorithm.options:
            self._choose(following(self.generator.algorithm.options, self.option))

    def _next_generator(self) -> None:
        menu = algorithm_menu(self._session, solves=False, with_options=False)
        refused = greyed_out(menu, self._session.recipe)
        usable = [name for name in menu if name not in refused]
        self._pick_generator(following(usable, str(Spec(self.generator.algorithm))))

    def _next_solver(self) -> None:
        menu = algorithm_menu(self._session, solves=True)
        self.pick_solver(following(menu, str(self.solver)))
        self._ui.say(f"Solver: {self.solver.title}")
