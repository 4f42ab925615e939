"""The screens, and going from one to another."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.launch import Launch
from mazeviz.app.panels.topbar import TABS
from mazeviz.app.screens.compare import CompareScreen
from mazeviz.app.screens.screen import Screen
from mazeviz.app.screens.watch import WatchScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.widgets import Ui
from mazeviz.running.catalogue import DEFAULT_SOLVER, Spec, parse_spec
from mazeviz.workers.task import Retry

if TYPE_CHECKING:
    from mazeviz.app.screens.lessons import LessonsScreen
    from mazeviz.files.document import Document
    from mazeviz.lessons.reading import Lesson, Page


class Tabs:
    def __init__(self, ui: Ui, launch: Launch) -> None:
        self._ui = ui
        self.session = Session(
            launch.plan.recipe, str(parse_spec(DEFAULT_SOLVER)), go_to=self.go_to
        )
        self.session.take_plan(launch.plan, launch.document.arguments if launch.document else ())
        self.screens: dict[str, Screen] = {}
        self._retry = Retry()  # a screen may have to read a script before it can be made
        self.last_maker = ""  # the latest screen that a page could be taken from
        if launch.document:
            ui.say(launch.document.note)
        if launch.ambient:
            self.go_to("ambient")
            return
        if launch.lesson:
            self.open_lesson(launch.lesson)
            return
        screen: WatchScreen | CompareScreen
        if launch.plan.panes > 1:
            self.current, screen = "compare", CompareScreen(self.session, ui, launch.plan)
        else:
            # A window that is to close when it is done solves only if it was asked to.
            carve_only = launch.exit_when_done and not launch.plan.maze
            plan = launch.plan if carve_only else self.session.plan
            self.current, screen = "watch", WatchScreen(self.session, ui, plan)
        screen.run.begin(launch.view)
        self.screens[self.current] = screen
        self.last_maker = self.current

    @property
    def screen(self) -> Screen:
        return self.screens[self.current]

    @property
    def waiting(self) -> Retry | None:
        """What waits here for a script to be read."""
        return next((each for each in (self._retry, self.screen.retry) if each.waiting_for), None)

    def actions(self) -> Actions:
        actions = {
            name: Action(str(number), name.title(), partial(self._choose, name))
            for number, name in enumerate(TABS, 1)
        }
        actions["ambient"] = Action("7", "Ambient", partial(self._choose, "ambient"))
        return group("Screens and files", **actions)

    def _choose(self, name: str) -> None:
        self._ui.message = None
        self.go_to(name)

    def go_to(self, name: str) -> None:
        self._retry.run(partial(self._enter, name))

    def _enter(self, name: str) -> None:
        """Screens are made when they are first wanted, and some take a while to import."""
        if name in self.screens:
            self.screens[name].enter()
        else:
            kind = getattr(import_module(f"mazeviz.app.screens.{name}"), f"{name.title()}Screen")
            self.screens[name] = kind(self.session, self._ui)
        self.current = name
        self.last_maker = name if name != "lessons" else self.last_maker

    def close(self) -> None:
        self._retry.close()
        for screen in self.screens.values():
            screen.retry.close()
            screen.close()

    def lessons(self) -> "LessonsScreen":
        """Go there."""
        from mazeviz.app.screens.lessons import LessonsScreen

        self.go_to("lessons")
        assert isinstance(self.screen, LessonsScreen)
        return self.screen

    def open_lesson(self, lesson: "Lesson") -> None:
        self.lessons().open(lesson)

    def open_page(self, page: "Page") -> None:
        """Show a page's plan in the screen that can change it, in place of the maze in hand."""
        from mazeviz.app.screens.lab import LabScreen

        plan, session = page.plan, self.session
        screen: Screen
        if page.study:
            name, screen = "lab", LabScreen(session, self._ui, page.study)
        else:
            session.take_plan(plan)
            session.solving = not page.unsolved
            if plan.panes > 1:
                name, screen = "compare", CompareScreen(session, self._ui, plan)
            else:
                name, screen = "watch", WatchScreen(session, self._ui, plan)
            show = "tree" if page.view.show == "tree" else "maze"
            screen.run.begin(replace(page.view, show=show, stop=None, paused=True))
        if name in self.screens:
            self.screens[name].close()
        self.screens[name] = screen
        self.current = self.last_maker = name

    def open_algorithm(self, spec: Spec) -> None:
        def pick() -> None:
            self.go_to("watch")
            watch = self.screen
            assert isinstance(watch, WatchScreen)
            if spec.algorithm.solves:
                watch.algorithms.pick_solver(str(spec))
            else:
                watch.pick_algorithm(str(spec))

        self._retry.run(pick)

    def open_document(self, document: "Document") -> None:
        """The screens that work on one given maze stay; from any other it is shown in Watch."""
        self.session.take_plan(document.plan(), document.arguments)
        self._ui.say(document.note)
        racing = isinstance(self.screen, CompareScreen) and self.screen.racing
        self.go_to(self.current if racing or self.current in ("edit", "walk") else "watch")
        if isinstance(watch := self.screen, WatchScreen):
            watch.restart()
            watch.run.begin(document.view(replace(watch.mazes.view, step=0, paused=False)))
