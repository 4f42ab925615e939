"""One to six panes with their frontiers, counters, sentence and legend: the window and exports."""

import math
from dataclasses import dataclass, replace

from pygame import Rect

from mazeviz.common.arrays import Bools
from mazeviz.model.grid import NOWHERE
from mazeviz.playback.scene import Scene
from mazeviz.playback.view import View
from mazeviz.render.maze.axes import AXES_FROM, axis_room, draw_axes
from mazeviz.render.maze.camera import MARGIN, Camera
from mazeviz.render.maze.celebration import draw_celebration
from mazeviz.render.maze.cells.cell_colours import ColourScale, ramp_values, shows_sets
from mazeviz.render.maze.cells.colouring import Colouring
from mazeviz.render.maze.pane import Pane
from mazeviz.render.maze.search_marks import NUMBERS_FROM, draw_card
from mazeviz.render.maze.step_animation import StepAnimation
from mazeviz.render.maze.tree import TreePicture
from mazeviz.render.paint import SMALL, Painter, Point, cut
from mazeviz.render.panels.captions import draw_header, draw_sentence, draw_side, sentence_height
from mazeviz.render.panels.frontier import draw_frontier, frontier_width
from mazeviz.render.panels.layout import SIDE, Layout, Needs, Slot, arrange
from mazeviz.render.panels.legend import Key, Legend, tree_key
from mazeviz.words.gist import gist
from mazeviz.words.narration import narrate
from mazeviz.words.own_code import waiting_for
from mazeviz.words.search import cell_facts


@dataclass(frozen=True)
class Surroundings:
    """What is shown beside the mazes."""

    named: bool = True  # False leaves the titles' places empty, for menus
    narration: bool = True
    frontier: bool = True
    counters: bool = True  # False at the end of a comparison, where its table has them
    next_out: bool = True  # whether the cells that leave next are numbered
    legend: bool = True
    acting: bool = True  # whether the latest step is acted out
    working: bool = True  # False where only the maze matters, and not what runs on it
    quick: bool = False  # steps go by too quickly to be read
    hint: str = ""  # what to try, after the sentence


MAZE_ALONE = Surroundings(narration=False, frontier=False, acting=False, working=False)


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
        self.caption = Rect()
        self.celebrations: dict[int, float] = {}  # by pane, the share that has gone by
        self.trees: list[TreePicture] = []  # one for each pane, once they are laid out
        self._numbered = False
        self._legend: tuple[object, Legend] | None = None
        self._layout: tuple[object, Layout] | None = None
        self._legend_room: tuple[object, int] = (None, 0)

    @property
    def unfinished(self) -> bool:
        return self._colouring.unfinished or any(pane.unfinished for pane in self.panes)

    def pane_at(self, point: Point) -> Pane | None:
        return next((pane for pane in self.panes if pane.rect.collidepoint(point)), None)

    def look(self, p: Painter, scenes: list[Scene]) -> ColourScale:
        carved = self.unfolded and not scenes[0].search
        view = replace(self.view, colour="depth") if carved else self.view
        look = self._colouring.look(p.theme, view, scenes)
        return replace(look, flooded=self.flooded, numbered=self._numbered)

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
        look = self.look(p, scenes)
        p = Painter(p.canvas, look.theme, p.scale)
        if len(self.panes) != len(scenes):
            budget = 0.005 / len(scenes) if self._live else math.inf
            self.panes = [Pane(budget) for _ in scenes]
        if self.view.bare:
            parts = replace(parts, narration=False, frontier=False, legend=False, next_out=False)
        failed = next((scene for scene in scenes if scene.error), None)
        if failed:
            say = narrate(failed) if len(scenes) == 1 else f"{failed.spec.title}: {narrate(failed)}"
        elif late := next(filter(None, (scene.waiting_for for scene in scenes)), ""):
            say = waiting_for(late)
        elif parts.narration and not say:
            say = gist(scenes[0]) if parts.quick else narrate(scenes[0])
        # The legend depends on the size of the cells, and that on the room that the legend takes.
        for _ in range(2):
            look = replace(look, numbered=self._numbered)
            legend = self._legend_of(p, scenes, look, parts) if parts.legend else None
            layout = self._arrange(p, rect, scenes, parts, say, legend)
            self._numbered = parts.working and self._has_room_for_numbers(scenes, layout)
            if self._numbered == look.numbered:
                break
        self.caption = layout.caption
        self._draw_words(p, layout, scenes, parts, legend)
        if layout.caption.height:
            draw_sentence(p, layout.caption, say, parts.hint, warning=bool(failed))
        for index, (slot, scene) in enumerate(zip(layout.slots, scenes)):
            if self.unfolded and self.trees:
                self._draw_tree(p, slot.maze, index, scene, look, pointer)
            else:
                own_phase = 1 if scene.moment[0] > scene.run.steps else phase
                self._draw_pane(p, slot, index, scene, look, own_phase, parts, pointer)

    def _has_room_for_numbers(self, scenes: list[Scene], layout: Layout) -> bool:
        if self.unfolded or not any(scene.search for scene in scenes):
            return False
        view = self.camera.view(scenes[0].grid, layout.slots[0].maze.size, MARGIN)
        return view.cell >= NUMBERS_FROM

    def _legend_of(
        self, p: Painter, scenes: list[Scene], look: ColourScale, parts: Surroundings
    ) -> Legend:
        jobs = [
            (s.tape, s.shown_kinds, s.maze, s.order, shows_sets(s), s.search and s.search.band)
            for s in scenes
        ]
        ramps = [ramp_values(scene, look) is not None for scene in scenes]
        extra = self.extra_keys
        if self.unfolded and scenes[0].search:
            extra += (tree_key(p),)
        omitted = ("stale",) * (not parts.frontier) + ("now", "jump") * (not parts.counters)
        wanted = (jobs, ramps, look, p.scale, extra, parts.working, omitted)
        if self._legend is None or self._legend[0] != wanted:
            self._legend = wanted, Legend(p, scenes, look, extra, parts.working, omitted)
        return self._legend[1]

    def _arrange(
        self,
        p: Painter,
        rect: Rect,
        scenes: list[Scene],
        parts: Surroundings,
        say: str,
        legend: Legend | None,
    ) -> Layout:
        # The room only ever grows during a run, so the maze does not hop about as keys come and go.
        key = (scenes[0].run, rect.width, p.scale, self.view.colour)
        room = self._legend_room[1] if key == self._legend_room[0] else 0
        self._legend_room = key, max(room, legend.height(rect.width)) if legend else 0
        has_sentence = (parts.narration or say) and not self.view.bare
        needs = Needs(
            frontier=frontier_width(p, scenes) if parts.frontier and not self.unfolded else 0,
            caption=sentence_height(p, say, rect.width - p.px(SIDE)) if has_sentence else 0,
            legend=self._legend_room[1],
            headers=not self.view.bare,
            axes=not self.view.bare and not self.unfolded and len(scenes) < 3,
        )
        fill = bool(self.unfolded) or self.camera.zoom > 1 or self.view.bare
        wanted = (tuple(rect), scenes[0].grid, len(scenes), needs, fill, p.scale)
        if self._layout is None or self._layout[0] != wanted:
            self._layout = wanted, arrange(p, rect, scenes[0].grid, len(scenes), needs, fill)
        return self._layout[1]

    def _draw_words(
        self,
        p: Painter,
        layout: Layout,
        scenes: list[Scene],
        parts: Surroundings,
        legend: Legend | None,
    ) -> None:
        side = p.inset(layout.side, 0, 12) if layout.side else None
        if legend:
            box = cut(side, "bottom", legend.height(side.width)) if side else layout.legend
            legend.draw(p, box)
        if side and len(scenes) == 1:
            draw_side(p, side, scenes[0], self.title, parts.working)
        self.headers, counters = [], parts.working and parts.counters
        for index, (slot, scene) in enumerate(zip(layout.slots, scenes)):
            if slot.header.height:
                series = index if len(scenes) > 1 else None
                box = draw_header(p, slot.header, scene, series, self.title, parts.named, counters)
                self.headers.append(box)

    def _draw_pane(
        self,
        p: Painter,
        slot: Slot,
        index: int,
        scene: Scene,
        look: ColourScale,
        phase: float,
        parts: Surroundings,
        pointer: Point,
    ) -> None:
        pane, zoomed = self.panes[index], self.camera.zoom > 1
        pane.place(slot.maze, scene, self.camera)
        traced = min(1, 1.3 * self.celebrations.get(index, 1)) if self._live else phase
        pane.draw(p, scene, look, self.seen, parts.next_out, not self.view.bare, traced)
        view, (left, top) = pane.on_screen(), axis_room(p, scene.grid)
        close_up = zoomed and view.pitch >= p.px(AXES_FROM + 7) and not self.view.bare
        if slot.axes or (close_up and not scene.grid.has_rings):
            room = slot.maze.union(slot.maze.move(-left, -top)) if slot.axes else slot.maze
            draw_axes(p, room, view, scene.scrolled, scene.indexed)
        if slot.frontier.width:
            flight = 1 if parts.quick else phase
            chips = draw_frontier(p, slot.frontier, scene, parts.next_out, flight, view.centre)
            for chip, entry in chips:
                if chip.collidepoint(pointer):
                    pane.point_at(p, entry.cell, p.theme.waiting)
                    p.box(chip, p.theme.accent, outline=2)
        # Unless the maze runs on beyond its pane, the mouse may lean over the outer wall.
        lean = 0 if zoomed else 4 * view.pitch + 48
        with p.clipped(slot.maze.inflate(lean, lean)):
            if parts.acting:
                StepAnimation(p, view, scene, look.theme, max(2, p.px(2))).draw(phase)
            if index in self.celebrations and scene.result and scene.result.path:
                draw_celebration(p, view, scene.result.path[-1], self.celebrations[index])
        if scene.search and parts.acting and (cell := pane.cell_at(pointer)) != NOWHERE:
            pane.point_at(p, cell, p.theme.text)
            draw_card(p, view, cell, cell_facts(scene, cell), slot.maze)

    def _draw_tree(
        self, p: Painter, slot: Rect, index: int, scene: Scene, look: ColourScale, pointer: Point
    ) -> None:
        """The maze shrinks into a corner, where it still shows the cell of the node pointed at."""
        pane, tree = self.panes[index], self.trees[index]
        grid, share = scene.grid, self.unfolded
        width = min(slot.width * 0.36, slot.height * 0.5 * grid.width / grid.height)
        corner = Rect(0, 0, max(width, 8), max(width * grid.height / grid.width, 8))
        corner.bottomleft = slot.bottomleft
        small = Rect([round(a + (b - a) * share) for a, b in zip(slot, corner)])
        view = Camera().view(grid, slot.size, MARGIN)
        pane.place(small, scene, Camera())
        pane.draw(p, scene, look)
        area = Rect(corner.width + p.px(10), p.px(8), 0, slot.height - p.px(30))
        area.width = slot.width - corner.width - p.px(16)
        scale = look.scale if look.colouring == "depth" else max(1, int(tree.tree.depths[-1]))
        if tree.tree.visits is not None:
            scale = max(1, *(int(each.tree.depths[-1]) for each in self.trees))
        tree.draw(p, slot, area, view, scale, share, scene.search.visits if scene.search else 0)
        node = tree.node_near((pointer[0] - slot.left, pointer[1] - slot.top), p.px(14))
        if node is not None and share == 1:
            cell, (x, y) = int(tree.tree.cells[node]), tree.place_of(node)
            p.circle((slot.left + x, slot.top + y), p.px(6), p.theme.waiting, p.px(2))
            pane.point_at(p, cell, p.theme.waiting)
            label = f"{scene.name(cell)} at depth {int(tree.tree.depths[node]):,}"
            p.text(label, (corner.left + p.px(4), corner.top - p.px(10)), SMALL)

    def follow(self, scene: Scene, seconds: float) -> bool:
        """Ease the camera towards the mouse. Returns whether it still has some way to go."""
        view = self.panes[0].view if self.panes else None
        if scene.actor() == NOWHERE or view is None or view.grid is not scene.grid:
            return False
        self.camera.look_at(scene.grid, scene.grid.centre(scene.actor()), min(1.0, 5 * seconds))
        return math.dist(view.centre(scene.actor()), (view.size[0] / 2, view.size[1] / 2)) > 3
