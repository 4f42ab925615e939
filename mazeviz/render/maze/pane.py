"""One maze in one rectangle."""

import math

import numpy as np
from pygame import Rect, Surface

from mazeviz.model.arrays import Bools, Floats, Ints
from mazeviz.model.grid import NOWHERE
from mazeviz.playback.scene import Scene
from mazeviz.render.maze import blocks, marks, mesh, tile
from mazeviz.render.maze.camera import Camera, Viewport
from mazeviz.render.maze.cell_colours import CellColours, ColourScale
from mazeviz.render.maze.step_animation import StepAnimation
from mazeviz.render.paint import Painter, Point
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import Colour

LABELS_FROM = 17  # points to a cell


class Pane:
    """`budget` is the seconds that a frame may spend on working out new tiles."""

    def __init__(self, budget: float = math.inf) -> None:
        self.budget = budget
        self.rect = Rect()
        self.margin = 0
        self.view: Viewport | None = None
        self._tones = CellColours(gradual=budget < math.inf)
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
        camera.zoom_at(self.view, pixel, factor, self.margin)
        self.view = camera.view(self.view.grid, self.view.size, self.margin)

    def _on_screen(self) -> Viewport:
        view = self.view
        assert view
        return view._replace(left=view.left + self.rect.left, top=view.top + self.rect.top)

    def place(self, p: Painter, rect: Rect, scene: Scene, camera: Camera, labels: bool) -> Viewport:
        grid = scene.grid
        self.rect = rect.copy()
        self.margin = p.px(4)
        labels = labels and not grid.has_rings
        if labels and Camera().view(grid, rect.size, p.px(18)).pitch >= p.px(LABELS_FROM):
            self.margin = p.px(18)
        self.view = camera.view(grid, rect.size, self.margin)
        close_up = camera.zoom > 1 and self.view.pitch >= p.px(LABELS_FROM + 5)
        self._labels = labels and (self.margin == p.px(18) or close_up)
        return self.view

    def draw(
        self,
        p: Painter,
        scene: Scene,
        look: ColourScale,
        phase: float | None,
        seen: Bools | None = None,
    ) -> None:
        """Draw where `place` said. With no phase, only the state is drawn and no step is acted."""
        if self.view is None or min(self.rect.size) < 8:
            return
        self.view = self.view._replace(walls=look.walls)
        self._repaint(p, self.view, scene, look, seen)
        # The rest is background, which the caller has painted.
        reach = 2 * max(self.view.wall, p.px(10))
        used = self.view.bounds.inflate(reach, reach).clip(self._picture.get_rect())
        p.surface.blit(self._picture, used.move(self.rect.topleft), used)
        with p.clipped(self.rect):
            if self._labels:
                self._label(p, self._on_screen(), scene)
            survey = look.survey_of(scene)
            if survey and survey.origin is not None and survey.origin != survey.maze.start:
                size = max(p.px(12), round(self.view.cell * 0.55))
                p.stamp(sprite("ring", size, p.theme.ink), self._on_screen().centre(survey.origin))
            if phase is not None:
                line = max(2, p.px(2))
                StepAnimation(p.surface, self._on_screen(), scene, look.theme, line).draw(phase)

    def point_at(self, p: Painter, cell: int, colour: Colour) -> None:
        if self.view and 0 <= cell < self.view.grid.size:
            with p.clipped(self.rect):
                marks.outline_cell(p.surface, self._on_screen(), cell, colour, p.theme.ink, p.px(3))

    def _repaint(
        self, p: Painter, view: Viewport, scene: Scene, look: ColourScale, seen: Bools | None
    ) -> None:
        theme = look.theme
        tiny = view.cell < marks.MARKS_FROM[view.grid.size > marks.MANY]
        shaded = view.cell < (blocks.WALLS_FROM if view.grid.rectilinear else tile.WALLS_FROM)
        changed = self._tones.update(scene, look, tiny, shaded and view.walls > 0, seen)
        job = scene.tape, scene.maze, scene.result, scene.shown_kinds, scene.position > 0
        state = view, p.scale, job
        if self._picture.get_size() != view.size:
            self._picture = Surface(view.size, depth=32)
        picture = self._picture
        whole = changed is None or state != self._painted or self._lacks_tiles
        if not whole and changed is not None and not len(changed):
            return
        self._painted = state
        picture.set_clip(None if whole or changed is None else view.around(changed))
        picture.fill(theme.background)
        if view.grid.rectilinear:
            blocks.paint_blocks(picture, view, scene, self._tones.colours, theme)
        else:
            gaps = scene.maze.gaps if scene.maze else ()
            self._mesh.paint(picture, view, self._tones.colours, changed, theme, gaps, self.budget)
        if not tiny:
            cells = self._cells_in(view, picture.get_clip())
            marks.draw_marks(picture, view, scene, theme, cells, seen)
        elif view.cell < 1.5:
            marks.draw_thin_route(picture, view, scene, theme)
        marks.draw_ends(picture, view, scene, theme, least=p.px(16 if tiny else 8))

    def _cells_in(self, view: Viewport, part: Rect) -> Ints:
        """The cells whose marks may reach into a part of the picture."""
        if self._visible is None or self._visible[0] != view:
            self._visible = view, (cells := view.visible()), view.centres(cells)
        _, cells, (x, y) = self._visible
        part = part.inflate(3 * view.pitch, 3 * view.pitch)
        return cells[(x >= part.left) & (x <= part.right) & (y >= part.top) & (y <= part.bottom)]

    def _label(self, p: Painter, view: Viewport, scene: Scene) -> None:
        """Column numbers above the maze and row numbers beside it, or on its edge when zoomed."""
        grid = view.grid
        band = p.px(16)
        theme = p.theme
        top = max(self.rect.top, view.top - view.wall // 2 - band)
        left = max(self.rect.left, view.left - view.wall // 2 - band - p.px(2))
        if view.top - band < self.rect.top - view.wall:
            p.fill(Rect(self.rect.left, top, self.rect.width, band), theme.background)
        digits = len(str(grid.rows + scene.scrolled - 1))
        width = max(band, p.px(6.5 * digits))
        left = max(self.rect.left, left + band - width)
        if view.left - width < self.rect.left - view.wall:
            p.fill(Rect(left, self.rect.top, width + p.px(2), self.rect.height), theme.background)
        xs = view.centres(np.arange(grid.columns))[0]
        first_row = view.centres(np.arange(min(2, grid.columns)))[1].mean()
        gap = (view.bounds.height - 2 * (first_row - view.top)) / max(1, grid.rows - 1)
        ys = first_row + gap * np.arange(grid.rows)
        stride = 1 + (grid.columns_overlap or (grid.columns > 100 and view.pitch < p.px(30)))
        for column in np.flatnonzero((xs > left + width) & (xs < self.rect.right)).tolist():
            if column % stride == 0:
                p.text(str(column), (xs[column], top + band / 2), 11, theme.muted, "center")
        for row in np.flatnonzero((ys > top + band) & (ys < self.rect.bottom)).tolist():
            at = left + width - p.px(1), ys[row]
            p.text(str(row + scene.scrolled), at, 11, theme.muted, "midright")
