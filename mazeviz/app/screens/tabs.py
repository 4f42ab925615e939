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
from mazeviz.app.screens.watch import USUAL_SOLVER, WatchScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.widgets import Ui
from mazeviz.playback.plan import Plan
from mazeviz.playback.view import View
from mazeviz.running.catalogue import Spec
from mazeviz.workers.task import Retry

if TYPE_CHECKING:
    from mazeviz.app.screens.lessons import LessonsScreen
    from mazeviz.files.document import Document
    from mazeviz.lessons.reading import Page


class Tabs:
    def __init__(self, ui: Ui, launch: Launch) -> None:
        self._ui = ui
        self.session = Session(launch.plan.recipe, USUAL_SOLVER, go_to=self.go_to)
        self.session.take_plan(launch.plan, launch.document.arguments if launch.document else ())
        self.screens: dict[str, Screen] = {}
        self._retry = Retry()  # a screen may have to read a script before it can be made
        self.last_source = ""  # the latest screen that a page could be taken from
        if launch.document:
            ui.say(launch.document.note)
        if launch.ambient:
            self.go_to("ambient")
        elif launch.lesson:
            self.lessons().open(launch.lesson)
        else:
            # A window that is to close when it is done solves only if it was asked to.
            as_given = launch.plan.panes > 1 or (launch.exit_when_done and not launch.plan.maze)
            self._open_plan(launch.plan if as_given else self.session.plan, launch.view)

    def _open_plan(self, plan: Plan, view: View) -> None:
        screen = (CompareScreen if plan.panes > 1 else WatchScreen)(self.session, self._ui, plan)
        screen.run.begin(view)
        self._put("compare" if plan.panes > 1 else "watch", screen)

    def _put(self, name: str, screen: Screen) -> None:
        """Go to a new screen, which takes the place of any old one."""
        if name in self.screens:
            self.screens[name].close()
        self.screens[name] = screen
        self.current = self.last_source = name

    @property
    def screen(self) -> Screen:
        return self.screens[self.current]

    @property
    def waiting(self) -> Retry | None:
        """What waits here for a worker."""
        return next((each for each in (self._retry, self.screen.retry) if each.waiting_for), None)

    def actions(self) -> Actions:
        actions = {
            name: Action(str(number), name.title(), partial(self._choose, name))
            for number, name in enumerate([*TABS, "ambient"], 1)
        }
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
        self.last_source = name if name != "lessons" else self.last_source

    def close(self) -> None:
        self._retry.close()
        for screen in self.screens.values():
            screen.retry.close()
            screen.close()

    def lessons(self) -> "LessonsScreen":
        """Go to the Lessons screen, and return it."""
        from mazeviz.app.screens.lessons import LessonsScreen

        self.go_to("lessons")
        assert isinstance(self.screen, LessonsScreen)
        return self.screen

    def open_page(self, page: "Page") -> None:
        """Show a page's plan in the screen that can change it, in place of the maze in hand."""
        from mazeviz.app.screens.lab import LabScreen

        if page.study:
            return self._put("lab", LabScreen(self.session, self._ui, page.study))
        self.session.take_plan(page.plan)
        self.session.solving = not page.unsolved
        show = "tree" if page.view.show == "tree" else "maze"
        self._open_plan(page.plan, replace(page.view, show=show, stop=None, paused=True))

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
