"""A maze unfolding into its spanning tree, or a search into its own, laid out by depth."""

import math
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from mazeviz.common.arrays import Floats, Ints
from mazeviz.model.maze import Maze
from mazeviz.playback.scene import Scene
from mazeviz.recording.search_log import SearchLog
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cells.cell_colours import LEVELS, RAMP, palette
from mazeviz.render.paint import BODY, Painter, Point
from mazeviz.render.theme import mix

LINES_UP_TO, POINTS_UP_TO = 2500, 60_000  # nodes


class Tree(NamedTuple):
    """The nodes in order of depth. A parent is an index into them, and a root is its own;
    `across` is from 0 to 1."""

    cells: Ints
    parents: Ints
    depths: Ints
    across: Floats
    visits: Ints | None = None  # in a search, which visit adds each node


def tree_source(scene: Scene) -> Maze | SearchLog | None:
    """What a scene's tree is laid out from, once that is finished."""
    if scene.search and not scene.tape.complete:
        return None
    return scene.search.log if scene.search and scene.search.log.visits else scene.maze


def lay_out(source: Maze | SearchLog) -> Tree:
    return _of_maze(source) if isinstance(source, Maze) else _of_search(source)


def _of_search(log: SearchLog) -> Tree:
    cells = np.flatnonzero(log.visit)
    cells = cells[np.lexsort((log.visit[cells], log.moves[cells]))]
    index = np.zeros(len(log.visit), int)
    index[cells] = np.arange(len(cells))
    parents = index[log.parent[cells]]
    return Tree(cells, parents, log.moves[cells], _spread(parents), log.visit[cells])


def _of_maze(maze: Maze) -> Tree:
    """With loops, the tree is that of the shortest paths from the first cell."""
    depth = maze.distances(maze.history.first if maze.history else maze.start)
    cells = np.argsort(depth, kind="stable")[np.count_nonzero(depth < 0) :]
    index = np.zeros(maze.grid.size, int)
    index[cells] = np.arange(len(cells))
    links = maze.table[cells]
    upward = ((links >= 0) & (depth[links] == depth[cells][:, None] - 1)).argmax(axis=1)
    parents = index[links[np.arange(len(cells)), upward]]
    parents[0] = 0
    return Tree(cells, parents, depth[cells], _spread(parents))


def _spread(parents: Ints) -> Floats:
    """Each leaf gets the same width, and a parent stands over the middle of its leaves."""
    # The roots hang from one more node, which is the last.
    count = len(parents)
    above = np.where(parents == np.arange(count), count, parents).tolist()
    leaves = [0] * (count + 1)
    for node in reversed(range(count)):
        leaves[node] = leaves[node] or 1
        leaves[above[node]] += leaves[node]
    lefts, taken = [0] * (count + 1), [0] * (count + 1)
    for node in range(count):
        lefts[node] = lefts[above[node]] + taken[above[node]]
        taken[above[node]] += leaves[node]
    across: Floats = (np.array(lefts[:-1]) + np.array(leaves[:-1]) / 2) / leaves[-1]
    return across


class TreePicture:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._shown = np.zeros(0, int)
        self._key: tuple[object, ...] = ()
        self._picture = Surface((0, 0))
        self._x = self._y = np.zeros(0)

    def node_near(self, point: Point, reach: int) -> int | None:
        distances = np.hypot(self._x - point[0], self._y - point[1])
        if not len(distances) or distances.min() > reach:
            return None
        return int(self._shown[distances.argmin()])

    def place_of(self, node: int) -> Point:
        index = int(np.searchsorted(self._shown, node))
        return float(self._x[index]), float(self._y[index])

    def draw(
        self,
        p: Painter,
        rect: Rect,
        area: Rect,
        view: Viewport,
        scale: int,
        unfolded: float,
        visits: int = 0,
    ) -> None:
        """Nodes travel from their cells in `view` to `area`. Both are relative to `rect`.

        A search's tree has the nodes of its first so many `visits`.
        """
        tree = self.tree
        self._shown = np.arange(0, len(tree.cells), 1 + len(tree.cells) // POINTS_UP_TO)
        if tree.visits is not None:
            self._shown = self._shown[tree.visits[self._shown] <= visits]
        if not p.has_pixels:
            moved = view._replace(left=view.left + rect.left, top=view.top + rect.top)
            return self._paint(p, area.move(rect.topleft), moved, scale, unfolded)
        key = (rect.size, tuple(area), view, scale, unfolded, p.theme, p.scale, len(self._shown))
        if key != self._key:
            self._key = key
            self._picture = Surface(rect.size, pygame.SRCALPHA)
            self._paint(Painter(self._picture, p.theme, p.scale), area, view, scale, unfolded)
        p.surface.blit(self._picture, rect)

    def _paint(self, p: Painter, area: Rect, view: Viewport, scale: int, unfolded: float) -> None:
        tree, shown, theme = self.tree, self._shown, p.theme
        x, y = view.centres(tree.cells[shown])
        share = unfolded * unfolded * (3 - 2 * unfolded)
        self._x = x = x + (area.left + tree.across[shown] * area.width - x) * share
        self._y = y = y + (area.top + tree.depths[shown] / scale * area.height - y) * share
        if not len(shown) or min(area.size) < 1:
            return
        levels = np.minimum(tree.depths[shown] * (LEVELS - 1) // scale, LEVELS - 1)
        colours = palette(theme)[RAMP + levels]
        if sum(theme.background) > 400:  # the pale end of the ramp needs weight on a light ground
            colours = (colours * 0.62).astype(np.uint8)
        if unfolded == 1:
            deepest = int(tree.depths[shown[-1]])
            level = Rect(area.left, area.top + deepest / scale * area.height, area.width, 1)
            p.fill(level, mix(theme.muted, theme.background, 0.5))
            below = level.right, level.top + p.px(3)
            p.text(f"depth {deepest:,}", below, BODY, anchor="topright")
        if len(tree.cells) > LINES_UP_TO:
            return p.specks(x, y, colours)
        points = list(zip(x.tolist(), y.tolist()))
        # Lines and nodes are as heavy as the room for each node allows.
        room = math.sqrt(area.width * area.height / len(tree.cells))
        weight = min(max(room / 10, p.px(1.6)), p.px(5))
        shades = [(red, green, blue) for red, green, blue in colours.tolist()]
        parents = np.searchsorted(shown, tree.parents[shown])
        roots = parents == np.arange(len(shown))
        # Nodes are in order of depth, so those of one colour come together.
        for nodes in np.split(np.arange(len(points)), np.flatnonzero(np.diff(levels)) + 1):
            above = parents[nodes]
            p.lines((x[above], y[above], x[nodes], y[nodes]), shades[nodes[0]], weight)
        children = np.bincount(parents[~roots], minlength=len(points))
        roomy = area.height / scale > 3 * weight  # or the nodes of a corridor would run together
        for node in np.flatnonzero((children != 1) | roomy).tolist():
            p.circle(points[node], 1.4 * weight, shades[node])
        for root in np.flatnonzero(roots).tolist():
            p.circle(points[root], p.px(7), theme.text, p.px(2))
