"""One to six panes with their strips, counters, narration and legend: the window and exports."""

import math
from dataclasses import dataclass, replace

import pygame
from pygame import Rect

from mazeviz.model.arrays import Bools
from mazeviz.model.grid import NOWHERE
from mazeviz.playback.scene import Scene
from mazeviz.playback.view import View
from mazeviz.recording.frontier_log import Entry
from mazeviz.render.maze.camera import Camera
from mazeviz.render.maze.cell_colours import ColourScale, ramp_values, shows_sets
from mazeviz.render.maze.colouring import Colouring
from mazeviz.render.maze.pane import Pane
from mazeviz.render.maze.tree import TreePicture
from mazeviz.render.paint import BODY, SMALL, Painter, Point, cut, tiled
from mazeviz.render.panels import frontier as strip
from mazeviz.render.panels.captions import draw_counters, draw_header, draw_sentence
from mazeviz.render.panels.legend import Key, Legend
from mazeviz.words.narration import narrate


@dataclass
class Surroundings:
    """What a stage shows beside the mazes."""

    named: bool = True  # False leaves the titles' places empty, for menus
    counters: bool = False
    small_counters: bool = False
    narration: bool = True
    strips: bool = True
    next_out: bool = True  # whether the strips point out the entry that leaves next
    legend: bool = True
    acting: bool = True


class PaneGroup:
    def __init__(self, live: bool = True) -> None:
        self._live = live
        self.camera = Camera()
        self.view = View()
        self.flooded = 1.0  # the share of the colouring's ramp that has been painted
        self._colouring = Colouring(0.004 if live else math.inf)
        self.title = ""  # stands in for the algorithm's
        self.unfolded = 0.0  # from the maze, 0, to its tree, 1
        self.seen: Bools | None = None
        self.extra_keys: tuple[Key, ...] = ()
        self.panes: list[Pane] = []
        self.headers: list[Rect] = []
        self._chips: list[tuple[Rect, Entry, Pane]] = []
        self.trees: list[TreePicture] = []  # one for each pane, once they are laid out
        self._legend: tuple[object, Legend] | None = None
        self._legend_room: tuple[object, int] = (None, 0)

    @property
    def unfinished(self) -> bool:
        return self._colouring.unfinished or any(pane.unfinished for pane in self.panes)

    def pane_at(self, point: Point) -> Pane | None:
        return next((pane for pane in self.panes if pane.rect.collidepoint(point)), None)

    def look(self, p: Painter, scenes: list[Scene]) -> ColourScale:
        view = replace(self.view, colour="depth") if self.unfolded else self.view
        return replace(self._colouring.look(p.theme, view, scenes), flooded=self.flooded)

    def draw(
        self,
        p: Painter,
        rect: Rect,
        scenes: list[Scene],
        phase: float,
        parts: Surroundings,
        say: str = "",
        pointer: Point = (-1, -1),
    ) -> None:
        """`say` stands in for the narration."""
        rect, look = rect.copy(), self.look(p, scenes)
        if len(self.panes) != len(scenes):
            budget = 0.005 / len(scenes) if self._live else math.inf
            self.panes = [Pane(budget) for _ in scenes]
        self._chips, self.headers = [], []
        p = Painter(p.canvas, look.theme, p.scale)
        if self.view.bare:
            parts = replace(parts, counters=False, narration=False, strips=False, legend=False)
        if parts.legend:
            self._draw_legend(p, rect, scenes, look)
        if len(scenes) > 1 and parts.narration:
            draw_sentence(
                p, p.cut(rect, "bottom", 40 if p.width(say, BODY) > rect.width else 28), say, False
            )
        slots, parts = self._arrange(p, rect, scenes, parts)
        for index, (slot, scene) in enumerate(zip(slots, scenes)):
            pane = self.panes[index]
            if not self.view.bare:
                self._furnish(p, slot, index, scene, parts, say if len(scenes) == 1 else None)
            if self.unfolded and self.trees:
                self._draw_tree(p, slot, pane, scene, look, self.trees[index], pointer)
            else:
                pane.place(p, slot, scene, self.camera, labels=parts.narration and len(scenes) < 3)
                finished = scene.moment[0] > scene.run.steps
                pane.draw(
                    p, scene, look, (1 if finished else phase) if parts.acting else None, self.seen
                )
        for chip, entry, pane in self._chips:
            if chip.collidepoint(pointer):
                pane.point_at(p, entry.cell, p.theme.waiting)
                p.box(chip, p.theme.accent, outline=2)

    def _draw_legend(self, p: Painter, rect: Rect, scenes: list[Scene], look: ColourScale) -> None:
        jobs = [(scene.tape, scene.shown_kinds, scene.maze, shows_sets(scene)) for scene in scenes]
        ramps = [ramp_values(scene, look) is not None for scene in scenes]
        wanted = (jobs, ramps, look, rect.width, p.scale, self.extra_keys)
        if self._legend is None or self._legend[0] != wanted:
            self._legend = wanted, Legend(p, scenes, look, rect.width, self.extra_keys)
        legend = self._legend[1]
        # The room only ever grows during a run, so the maze does not hop about as keys come and go.
        key = (scenes[0].run, rect.width, p.scale, look.colouring)
        room = max(legend.height, self._legend_room[1] if key == self._legend_room[0] else 0)
        self._legend_room = key, room
        legend.draw(p, cut(rect, "bottom", room))
        p.cut(rect, "bottom", 6)

    def _arrange(
        self, p: Painter, rect: Rect, scenes: list[Scene], parts: Surroundings
    ) -> tuple[list[Rect], Surroundings]:
        """The slots that make the mazes largest. Strips fold away before the mazes get tiny."""
        grid, count = scenes[0].grid, len(scenes)
        specs = [spec for scene in scenes for spec in (scene.run.spec, scene.run.solver) if spec]
        frontiers = any(spec.order or spec.algorithm.trail for spec in specs)
        wanted = parts.strips and frontiers and not self.unfolded

        def best(strips: bool) -> tuple[float, list[Rect]]:
            around = p.px(
                34 * (not self.view.bare) + 22 * parts.counters + 0.8 * strip.HEIGHT * strips
            )
            most_rows = 1 if self.unfolded and count < 4 else count
            choices = [math.ceil(count / rows) for rows in range(1, most_rows + 1)]
            layouts = [tiled(rect, n, math.ceil(count / n), p.px(16)) for n in choices]
            pitches = [
                min(s[0].width / grid.width, (s[0].height - around) / grid.height) for s in layouts
            ]
            return max(zip(pitches, layouts), key=lambda pair: pair[0])

        (pitch, slots), (bare_pitch, bare) = best(wanted), best(False)
        if pitch * grid.width < p.px(220) and bare_pitch > 1.3 * pitch:
            return bare, replace(parts, strips=False)
        return slots, replace(parts, strips=wanted)

    def _furnish(
        self, p: Painter, slot: Rect, index: int, scene: Scene, parts: Surroundings, say: str | None
    ) -> None:
        """Draw what goes round a maze. The slot shrinks to what is left for the maze itself."""
        roomy = slot.height > p.px(430)
        header = p.cut(slot, "top", 30)
        p.cut(slot, "top", 4)
        self.headers.append(
            draw_header(p, header, scene, index if say is None else None, self.title, parts.named)
        )
        if parts.counters:
            large = slot.height > p.px(510) and slot.width > p.px(330) and not parts.small_counters
            draw_counters(p, p.cut(slot, "bottom", 56 if large else 22), scene, large)
        if parts.strips:
            compact = p if roomy or say is not None else p.scaled(0.8)
            row = p.inset(compact.cut(slot, "bottom", strip.HEIGHT + 4), 3, 0)
            chips = strip.draw_strip(compact, row, scene, parts.next_out)
            self._chips += [(chip, entry, self.panes[index]) for chip, entry in chips]
        if say is not None and parts.narration:
            draw_sentence(p, p.cut(slot, "bottom", 42), say or narrate(scene), bool(scene.error))
        elif scene.error:
            draw_sentence(p, p.cut(slot, "bottom", 42), narrate(scene), True)

    def _draw_tree(
        self,
        p: Painter,
        slot: Rect,
        pane: Pane,
        scene: Scene,
        look: ColourScale,
        tree: TreePicture,
        pointer: Point,
    ) -> None:
        """The maze shrinks into a corner, where it still shows the cell of the node pointed at."""
        grid, share = scene.grid, self.unfolded
        width = min(slot.width * 0.36, slot.height * 0.5 * grid.width / grid.height)
        corner = Rect(0, 0, max(width, 8), max(width * grid.height / grid.width, 8))
        corner.bottomleft = slot.bottomleft
        small = Rect([round(a + (b - a) * share) for a, b in zip(slot, corner)])
        view = Camera().view(grid, slot.size, p.px(4))
        pane.place(p, small, scene, Camera(), labels=False)
        pane.draw(p, scene, look, None)
        area = Rect(
            corner.width + p.px(10),
            p.px(8),
            slot.width - corner.width - p.px(16),
            slot.height - p.px(30),
        )
        scale = look.scale if look.colouring == "depth" else max(1, int(tree.tree.depths[-1]))
        tree.draw(p, slot, area, view, scale, share)
        node = tree.node_near((pointer[0] - slot.left, pointer[1] - slot.top), p.px(14))
        if node is not None and share == 1:
            cell, (x, y) = int(tree.tree.cells[node]), tree.place_of(node)
            pygame.draw.aacircle(
                p.surface, p.theme.waiting, (slot.left + x, slot.top + y), p.px(6), p.px(2)
            )
            pane.point_at(p, cell, p.theme.waiting)
            label = f"{grid.name(cell)} at depth {int(tree.tree.depths[node]):,}"
            p.text(label, (corner.left + p.px(4), corner.top - p.px(10)), SMALL)

    def follow(self, scene: Scene, seconds: float) -> bool:
        """Ease the camera towards the mouse. Returns whether it still has some way to go."""
        view = self.panes[0].view if self.panes else None
        if scene.actor() == NOWHERE or view is None or view.grid is not scene.grid:
            return False
        self.camera.look_at(scene.grid, scene.grid.centre(scene.actor()), min(1.0, 5 * seconds))
        return math.dist(view.centre(scene.actor()), (view.size[0] / 2, view.size[1] / 2)) > 3
