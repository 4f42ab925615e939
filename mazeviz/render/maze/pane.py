"""One maze in one rectangle."""

import math
from typing import Protocol, runtime_checkable

import numpy as np
from pygame import Rect, Surface

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.model.grid import NOWHERE
from mazeviz.playback.scene import Scene
from mazeviz.render.canvas import HUGE_PICTURE
from mazeviz.render.maze import marks, search_marks
from mazeviz.render.maze.camera import MARGIN, Camera, Viewport
from mazeviz.render.maze.cells import blocks, mesh, tile
from mazeviz.render.maze.cells.cell_colours import CellColours, ColourScale, Pixels
from mazeviz.render.maze.waiting import draw_waiting
from mazeviz.render.paint import Painter, Point
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import Colour, Theme

# Points to a cell. A PDF viewer draws no line thinner than a pixel, so finer walls blot all out.
VECTOR_WALLS_FROM = 2
MANY_CHANGED = 40_000  # cells, from which finding where they are takes longer than painting all


def _tiny(view: Viewport) -> bool:
    """Whether the cells are too small to carry marks."""
    return view.cell < marks.MARKS_FROM[view.grid.size > marks.MANY]


@runtime_checkable
class DrawsCells(Protocol):
    """A canvas that has its own way with cells and walls, since it has no pixels."""

    def cells(
        self, view: Viewport, scene: Scene, colours: Pixels, theme: Theme, inner_walls: bool
    ) -> None: ...


class Pane:
    """`budget` is the seconds that a frame may spend on working out new tiles.

    A pane `for_print` keeps every wall, and leaves the ends to its caller.
    """

    def __init__(self, budget: float = math.inf, for_print: bool = False) -> None:
        self.budget, self._for_print = budget, for_print
        self.rect = Rect()
        self.view: Viewport | None = None
        self._tones = CellColours(gradual=budget < math.inf)
        self._labelled = False
        self._mesh = mesh.Mesh()
        self._picture = Surface((0, 0))
        self._painted: tuple[object, ...] = ()
        self._visible: tuple[Viewport, Ints, tuple[Floats, Floats]] | None = None

    @property
    def unfinished(self) -> bool:
        return self._tones.unfinished or self._lacks_tiles

    @property
    def _lacks_tiles(self) -> bool:
        return self._mesh.unfinished and self.view is not None and not self.view.grid.rectilinear

    def cell_at(self, point: Point) -> int:
        if self.view is None or not self.rect.collidepoint(point):
            return NOWHERE
        return self.view.cell_at(self.local(point))

    def local(self, point: Point) -> Point:
        return point[0] - self.rect.left, point[1] - self.rect.top

    def zoom(self, camera: Camera, pixel: Point, factor: float) -> None:
        assert self.view
        camera.zoom_at(self.view, pixel, factor, MARGIN)
        self.view = camera.view(self.view.grid, self.view.size, MARGIN)

    def on_screen(self) -> Viewport:
        view = self.view
        assert view
        return view._replace(left=view.left + self.rect.left, top=view.top + self.rect.top)

    def place(self, rect: Rect, scene: Scene, camera: Camera) -> Viewport:
        self.rect = rect.copy()
        self.view = camera.view(scene.grid, rect.size, MARGIN)
        return self.view

    def draw(
        self,
        p: Painter,
        scene: Scene,
        look: ColourScale,
        seen: Bools | None = None,
        in_order: bool = True,
        grid_lines: bool = False,
        traced: float = 1,
    ) -> None:
        """Draw the state where `place` said. Unless `in_order`, waiting cells all look alike.

        With `grid_lines`, the cells of an open field are ruled off. `traced` is the share of a
        search's path that has been followed back.
        """
        if self.view is None or min(self.rect.size) < 8:
            return
        ruled = grid_lines and scene.run.is_open_field
        bold = ruled and 8 <= self.view.cell < 24  # or a wall would look like a grid line
        view = self.view = self.view._replace(walls=look.walls * (1.8 if bold else 1))
        self._labelled = look.numbered and scene.search is not None
        with p.clipped(self.rect):
            if p.has_pixels and math.prod(view.size) > HUGE_PICTURE:
                self._picture, self._painted = p.surface.subsurface(self.rect), ()
                self._repaint(p, view, scene, look, seen, ruled)
                self._picture = Surface((0, 0))
            elif p.has_pixels:
                self._repaint(p, view, scene, look, seen, ruled)
                # The rest is background, which the caller has painted.
                reach = 2 * max(view.wall, p.px(10))
                used = view.bounds.inflate(reach, reach).clip(self._picture.get_rect())
                p.surface.blit(self._picture, used.move(self.rect.topleft), used)
            else:
                assert isinstance(p.canvas, DrawsCells)
                self._tones.update(scene, look, _tiny(view), False, seen)
                walled = self._for_print or view.cell >= p.px(VECTOR_WALLS_FROM)
                p.canvas.cells(self.on_screen(), scene, self._tones.colours, look.theme, walled)
                self._draw_marks(p, self.on_screen(), scene, Rect((0, 0), view.size), seen, ruled)
            if scene.tally.waiting and not _tiny(view):
                cells = self._cells_in(view, Rect((0, 0), view.size))
                if not (self._labelled and search_marks.shows_tiles(scene)):
                    draw_waiting(p, self.on_screen(), scene, cells, in_order)
                if self._labelled:
                    search_marks.draw_frontier_cells(p, self.on_screen(), scene, cells, in_order)
            if self._labelled:
                search_marks.draw_path_back(p, self.on_screen(), scene, traced)
            if (origin := look.origin_of(scene)) is not None:
                size = max(p.px(12), round(view.cell * 0.55))
                p.stamp(sprite("ring", size, p.theme.ink), self.on_screen().centre(origin))

    def point_at(self, p: Painter, cell: int, colour: Colour) -> None:
        if self.view and 0 <= cell < self.view.grid.size:
            with p.clipped(self.rect):
                marks.outline_cell(p, self.on_screen(), cell, colour, p.theme.ink, p.px(3))

    def draw_path(self, p: Painter, path: list[int]) -> None:
        if self.view:
            x, y = self.on_screen().centres(np.array(path))
            width = max(2, round(self.view.cell * 0.3))
            with p.clipped(self.rect):
                p.lines((x[:-1], y[:-1], x[1:], y[1:]), p.theme.path, width, smooth=False)

    def _repaint(
        self,
        p: Painter,
        view: Viewport,
        scene: Scene,
        look: ColourScale,
        seen: Bools | None,
        ruled: bool,
    ) -> None:
        theme = look.theme
        tiny = _tiny(view)
        shaded = view.cell < (blocks.WALLS_FROM if view.grid.rectilinear else tile.WALLS_FROM)
        changed = self._tones.update(scene, look, tiny, shaded and view.walls > 0, seen)
        job = scene.tape, scene.maze, scene.result, scene.shown_kinds, scene.position > 0
        state = view, p.scale, job, ruled, self._labelled
        if self._picture.get_size() != view.size:
            self._picture = Surface(view.size, depth=32)
        picture = self._picture
        stale = state != self._painted or self._lacks_tiles
        if changed is None or len(changed) > MANY_CHANGED or stale:
            picture.set_clip(None)
        elif len(changed):
            picture.set_clip(view.around(changed))
        else:
            return
        self._painted = state
        picture.fill(theme.background)
        if view.grid.rectilinear:
            blocks.paint_blocks(picture, view, scene, self._tones.colours, theme)
        else:
            gaps = scene.maze.gaps if scene.maze else ()
            self._mesh.paint(picture, view, self._tones.colours, changed, theme, gaps, self.budget)
        on_picture = Painter(picture, theme, p.scale)
        self._draw_marks(on_picture, view, scene, picture.get_clip(), seen, ruled)

    def _draw_marks(
        self, p: Painter, view: Viewport, scene: Scene, part: Rect, seen: Bools | None, ruled: bool
    ) -> None:
        """Those in a part of the pane. `view` is as the painter sees it."""
        assert self.view
        if not _tiny(view):
            cells = self._cells_in(self.view, part)
            if ruled:
                marks.draw_grid_lines(p, view, scene, cells if seen is None else cells[seen[cells]])
            marks.draw_marks(p, view, scene, cells, seen, self._labelled)
        elif view.cell < 1.5:
            marks.draw_thin_route(p, view, scene)
        if not self._for_print:
            marks.draw_ends(p, view, scene, p.px(16 if _tiny(view) else 8), self._labelled)

    def _cells_in(self, view: Viewport, part: Rect) -> Ints:
        """The cells whose marks may reach into a part of the picture."""
        if self._visible is None or self._visible[0] != view:
            self._visible = view, (cells := view.visible()), view.centres(cells)
        _, cells, (x, y) = self._visible
        part = part.inflate(3 * view.pitch, 3 * view.pitch)
        return cells[(x >= part.left) & (x <= part.right) & (y >= part.top) & (y <= part.bottom)]
