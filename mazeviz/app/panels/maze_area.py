"""A player's mazes on the screen: zooming, panning, following, and unfolding into trees."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from mazeviz.app.file_watch import FileWatch
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.session import Session
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.maze import Maze
from mazeviz.playback.plan import Plan
from mazeviz.playback.player import Player
from mazeviz.playback.view import View
from mazeviz.recording.search_log import SearchLog
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.maze.tree import Tree, TreePicture, lay_out, tree_source
from mazeviz.render.paint import Point
from mazeviz.render.panels.pane_group import PaneGroup, Surroundings
from mazeviz.running.catalogue import read_script
from mazeviz.workers.task import Background

UNFOLDING, CELEBRATION = 1.4, 1.3  # seconds
CLICK_REACH = 4  # pixels that the pointer may slip in a click


def _lay_out_all(*sources: Maze | SearchLog) -> list[Tree]:
    return [lay_out(source) for source in sources]


def _read_scripts(plan: Plan) -> None:
    """Before anything changes, since a screen's `retry` may stop here and begin again later."""
    for recipe in () if plan.maze else plan.recipes or (plan.recipe,):
        read_script(recipe)


class MazeArea:
    """`settings` is the view, apart from the step and the speed, which are the player's."""

    def __init__(self, session: Session, ui: Ui, plan: Plan) -> None:
        _read_scripts(plan)
        self._session, self._ui = session, ui
        self.player, self.panes = Player(plan, session.carvings), PaneGroup()
        self.settings = View()
        self.following = self._panning = False
        self.pressed: Point = (0, 0)
        self.celebrates = True
        self._solved: set[int] | None = None  # the panes whose goal was reached at the last look
        self._trees = Background(_lay_out_all)
        self.files = FileWatch()
        self._watch_files()

    def load(self, plan: Plan, step: int = 0) -> None:
        _read_scripts(plan)
        old, new = self.player.plan.grid, plan.grid
        if (old.width, old.height) != (new.width, new.height):
            self.panes.camera.fit()
        self.player.load(plan, step)
        self._watch_files()

    def _watch_files(self) -> None:
        records = [spec.algorithm for spec in self.player.plan.algorithms]
        students = {(record.path, record.solves): record for record in records if record.path}
        self._session.student_algorithms |= students
        self.files.watch(path for path, _ in students)

    def set(self, **fields: Any) -> None:
        self.settings = replace(self.settings, **fields)

    @property
    def colour(self) -> str:
        """Left to itself, a frontier's carving shows its depth, which is where orders differ."""
        plan, scene = self.player.plan, self.player.scenes()[0]
        unchosen = self.settings.colour is None and self.settings.origin is None
        carves = plan.recipes and scene.algorithm.switchable and not scene.solving
        if unchosen and carves and scene.grid.size <= SMALL_MAZE:
            return "depth"
        return plan.colouring(self.settings)

    @property
    def view(self) -> View:
        """All of how it is shown now."""
        player = self.player
        paused = bool(player.step and not player.direction)
        view = replace(
            self.settings, colour=self.colour, speed=player.speed, step=player.step, paused=paused
        )
        # An origin that the maze has lost has given way to the start.
        lost = view.origin and view.origin_refusal(player.plan.grid, player.maze)
        return replace(view, origin=None) if lost else view

    @property
    def _wants_trees(self) -> bool:
        return self.settings.show == "tree" and all(map(tree_source, self.player.scenes()))

    @property
    def busy(self) -> bool:
        unfolding = self.panes.unfolded != self._wants_trees
        return self.panes.unfinished or unfolding or self._panning or bool(self.panes.celebrations)

    def update(self, seconds: float) -> None:
        panes, scenes = self.panes, self.player.scenes()
        panes.view = replace(self.settings, colour=self.colour)
        self._panning = self.following and panes.follow(scenes[0], seconds)
        self._celebrate(seconds)
        sources = [tree_source(scene) for scene in scenes]
        if all(sources) and (panes.unfolded or self._wants_trees):
            self._trees.update(*sources, heavy=scenes[0].grid.size > SMALL_MAZE)
        else:
            self._trees.clear()
        trees = self._trees.value or []
        if [id(tree) for tree in trees] != [id(picture.tree) for picture in panes.trees]:
            panes.trees = [TreePicture(tree) for tree in trees]
        change = seconds / UNFOLDING if self._wants_trees else -seconds / UNFOLDING
        panes.unfolded = min(max(panes.unfolded + change, 0), 1) if trees else 0

    def _celebrate(self, seconds: float) -> None:
        """Each pane does so once, as its goal is reached."""
        results = [scene.result for scene in self.player.scenes()]
        solved = {index for index, result in enumerate(results) if result and result.path}
        going_on = self.panes.celebrations.items()
        shares = {index: share + seconds / CELEBRATION for index, share in going_on}
        if self.celebrates and self._solved is not None:
            shares |= dict.fromkeys(solved - self._solved, 0.0)
        self.panes.celebrations = {i: shares[i] for i in solved if shares.get(i, 1) < 1}
        self._solved = solved

    def draw(
        self, rect: Rect, surroundings: Surroundings, say: str, area: Area | None = None
    ) -> None:
        """`area` has the handlers for the pointer, where they are not just those that pan."""
        ui, player = self._ui, self.player
        area = area or Area(rect, press=self.press, drag=self.pan)
        ui.area(replace(area, rect=rect.copy(), wheel=self._zoom_at))
        scenes = player.scenes()
        self.panes.draw(ui.large, rect, scenes, player.phase, surroundings, say, ui.pointer)
        ui.message_place = self.panes.caption

    def press(self, point: Point, button: int) -> None:
        self.pressed = point

    def is_click(self, point: Point) -> bool:
        return math.dist(point, self.pressed) <= CLICK_REACH

    def pan(self, point: Point, before: Point) -> None:
        pane = self.panes.pane_at(self.pressed)
        if pane and pane.view and not self.is_click(point):
            self.following = False
            self.panes.camera.pan(pane.view, point[0] - before[0], point[1] - before[1])

    def _zoom_at(self, point: Point, notches: float) -> None:
        if (pane := self.panes.pane_at(point)) and pane.view and not self.panes.unfolded:
            pane.zoom(self.panes.camera, pane.local(point), 1.25 ** min(max(notches, -8), 8))

    def actions(self, follow: bool = True) -> Actions:
        actions = {
            "zoom_in": Action("= +", "Zoom in (or the wheel)", partial(self._zoom, 1), True),
            "zoom_out": Action("-", "Zoom out", partial(self._zoom, -1), True),
            "fit": Action("0", "Fit (drag to pan)", self.fit),
        }
        if follow:
            actions["follow"] = Action("M", "Follow the mouse", self._follow)
        return group("View", **actions)

    def fit(self) -> None:
        self.following = False
        self.panes.camera.fit()

    def _zoom(self, notches: float) -> None:
        for pane in self.panes.panes[:1]:
            self._zoom_at(pane.rect.center, notches)

    def _follow(self) -> None:
        self.following = not self.following
        view = self.panes.panes[0].view if self.panes.panes else None
        if self.following and view and self.panes.camera.zoom == 1:
            self.panes.camera.zoom = max(1.8, 28 / view.cell)
