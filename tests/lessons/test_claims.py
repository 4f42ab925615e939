"""Every claim on every page of the shipped lessons, checked against that page's own run."""

import math
from dataclasses import replace
from itertools import pairwise

import networkx
import numpy as np
import pytest

import mazeviz
from mazeviz import Carve, Move, Retreat
from mazeviz.lessons.reading import shipped_lessons
from mazeviz.model import events as ev
from mazeviz.model.layers import Mark, Side
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.landmarks import landmark
from mazeviz.playback.run import runs_of
from mazeviz.playback.scene import Scene
from mazeviz.render.panels.arrays import maze_so_far
from mazeviz.running.jobs import Carving, Solving, carve, drive
from tests.support import as_networkx

CLAIMS = {}
PAGES = {page.title: page for lesson in shipped_lessons().values() for page in lesson.pages}


class Played:
    def __init__(self, page):
        self.page, self.runs = page, runs_of(page.plan, Carvings(live=False))
        for run in self.runs:
            run.fill(math.inf)
        self.run, self.mazes = self.runs[0], [run.maze for run in self.runs]
        self.maze, self.graph = self.mazes[0], as_networkx(self.mazes[0])
        self.start, self.pause = (
            at if isinstance(at, int) else landmark(at, self.runs)
            for at in (page.view.step, page.view.stop)
        )
        self.results = [run.solving.result for run in self.runs if run.solving]

    def scene(self, step=None, pane=0):
        return Scene(self.runs[pane], (self.pause if step is None else step, 0))

    def carving(self, kind=ev.Event, pane=0):
        events = drive(Carving(self.page.plan.recipes[pane]))
        return [event for some in events for event in some if isinstance(event, kind)]

    def solving(self, kind, solver=None):
        events = drive(Solving(self.maze, solver or str(self.run.solver), self.run.seed))
        return [event for some in events for event in some if isinstance(event, kind)]

    def many(self, pane):
        recipe = self.page.plan.recipes[pane]
        return [carve(replace(recipe, seed=recipe.seed + n)) for n in range(self.page.study.runs)]

    def explored(self):
        return [self.scene(pane=pane).reached for pane in range(len(self.runs))]

    def shortest(self):
        return networkx.shortest_path_length(self.graph, self.maze.start, self.maze.goals[0])

    def cheapest(self):
        def cost(_, cell, __):
            return 5 if self.maze.mud[cell] else 1

        ends = self.maze.start, self.maze.goals[0]
        return networkx.dijkstra_path_length(self.graph.to_directed(), *ends, weight=cost)


def claim(title):
    return lambda check: CLAIMS.setdefault(title, check)


@pytest.mark.parametrize("title", PAGES)
def test_the_page_tells_the_truth(title):
    played = Played(PAGES[title])
    assert (
        played.start < played.pause
        or played.page.view.stop == 0
        or played.page.view.show in ("tree", "table")
    )
    if played.run.solver:
        assert played.scene(played.start + 1).solving
    CLAIMS[title](played)


def test_no_two_pages_share_a_title():
    assert len(PAGES) == sum(len(lesson.pages) for lesson in shipped_lessons().values())


def standing(scene):
    maze = maze_so_far(scene)
    return int(maze.north_wall.sum() + maze.east_wall.sum())


def depth(maze):
    moves = networkx.single_source_shortest_path_length(as_networkx(maze), maze.history.first)
    return max(moves.values())


def dead_ends(maze):
    return sum(degree == 1 for _, degree in as_networkx(maze).degree)


def corridor(graph, cells):
    return all(graph.has_edge(*pair) for pair in pairwise(cells))


def hand_is_on_the_outer_wall(p):
    cells, sides = p.maze.grid.border
    return (p.scene().layers.sides[sides, cells] == Side.TOUCHED).any()


@claim("Two arrays")
def _(p):
    assert standing(p.scene()) == 2 * 4 * 5


@claim("One bite, one zero")
def _(p):
    assert [standing(p.scene(step)) for step in range(1, p.pause + 1)] == [40, 39, 38, 37]


@claim("A dead end")
def _(p):
    scene = p.scene()
    assert p.start < p.pause
    assert scene.layers.floor[scene.grid.neighbours(scene.actor())].all()
    assert scene.tally.waiting > 0


@claim("The stack remembers")
@claim("Predict: the stack")
def _(p):
    before = p.scene(p.pause - 1)
    fresh = [entry for entry in before.entries(99) if not before.layers.floor[entry.cell]]
    assert p.start < p.pause
    assert p.scene().event == Carve(fresh[-1].noted_from, fresh[-1].cell)


@claim("Fifteen bites")
def _(p):
    assert len(p.carving(Carve)) == 15
    assert networkx.is_tree(p.graph)
    assert p.scene().tally.waiting == 0
    assert standing(p.scene()) == 40 - 15 - 2


@claim("The question")
def _(p):
    for step in range(1, p.pause + 1):
        assert p.scene(step, 0).event == p.scene(step, 1).event
    assert isinstance(p.scene().event, ev.DeadEnd)


@claim("Predict: the queue")
def _(p):
    before, stack = p.scene(p.pause - 1), Played(PAGES["Predict: the stack"])
    assert before.entries(99) == stack.scene(stack.pause - 1).entries(99)
    fresh = [entry for entry in before.entries(99) if not before.layers.floor[entry.cell]]
    assert p.scene().event.other == fresh[0].cell


@claim("The first difference")
def _(p):
    grid = p.maze.grid
    assert p.pause == 22
    assert grid.least_moves(p.scene(21).actor(), p.scene(22).actor()) <= 3
    assert p.scene(22, 1).actor() in grid.neighbours(p.maze.history.first)


@claim("Can you tell them apart?")
def _(p):
    assert [dead_ends(maze) for maze in p.mazes] == [19, 19]


@claim("Colour by depth")
@claim("A vine and a bush")
def _(p):
    assert [depth(maze) for maze in p.mazes] == [97, 41]


@claim("One maze is an anecdote")
def _(p):
    stacks, queues = ([mazeviz.measure(maze) for maze in p.many(pane)] for pane in (0, 1))
    assert len(stacks) == 200
    for measures in stacks, queues:
        assert np.mean([m.dead_ends for m in measures]) / 900 == pytest.approx(0.1, abs=0.005)
    ratio = sum(m.depth for m in stacks) / sum(m.depth for m in queues)
    assert ratio == pytest.approx(3.5, abs=0.15)


@claim("Between a stack and a queue")
def _(p):
    study = p.page.study
    seeds = range(study.recipe.seed, study.recipe.seed + study.runs)
    shares = [
        np.mean([len(carve(replace(recipe, seed=seed)).dead_ends()) / 900 for seed in seeds])
        for recipe in study.recipes
    ]
    mouse, tree = shares[::2], shares[1::2]
    assert np.ptp(mouse) < 0.01 and max(tree) == pytest.approx(0.25, abs=0.01)
    assert tree[-1] < tree[0] < 0.11


@claim("The queue mouse is not breadth-first")
def _(p):
    first, grid = p.maze.history.first, p.maze.grid
    mouse, tree = ([grid.least_moves(first, e.other) for e in p.carving(Carve, i)] for i in (0, 1))
    assert tree == sorted(tree)
    assert mouse != sorted(mouse)


@claim("The right way")
def _(p):
    assert networkx.is_tree(p.graph)


@claim("Jump, but do not gnaw")
def _(p):
    scene = p.scene()
    assert isinstance(scene.event, ev.Drop)
    assert not scene.layers.sides[:, scene.actor()].any()


@claim("Islands")
def _(p):
    jumps = len(p.carving(ev.Drop)) - 1
    assert p.scene().reached == 96
    assert networkx.number_connected_components(p.graph) == jumps + 1 > 1


@claim("Gnaw, but do not check")
def _(p):
    seen, stale = {p.maze.history.first}, 0
    for event in p.carving(Carve):
        stale += event.other in seen
        seen.add(event.other)
    assert len(networkx.cycle_basis(p.graph)) == stale > 0


@claim("Count, and you can tell")
def _(p):
    fewer, right, more = (len(maze.passages()) for maze in p.mazes)
    assert fewer < right == 95
    assert more == 11 * 8 + 12 * 7


@claim("Red is the path")
def _(p):
    for step in range(p.start + 1, p.pause + 1):
        scene = p.scene(step)
        stack = [entry.cell for entry in scene.entries(99)]
        assert stack[0] == p.maze.start
        assert corridor(p.graph, stack)
        assert sorted(stack) == np.flatnonzero(scene.layers.marks == Mark.PATH).tolist()


@claim("Blue is a dead end")
def _(p):
    blue = set()
    for event in p.solving(Move | Retreat):
        assert event.other not in blue
        blue |= {event.cell} if isinstance(event, Retreat) else set()
    assert blue == set(np.flatnonzero(p.scene().layers.marks == Mark.DEAD).tolist()) != set()


@claim("The stack is the answer")
def _(p):
    assert [entry.cell for entry in p.scene().entries(99)] == p.results[0].path == p.results[1].path


@claim("Walls of its own")
def _(p):
    assert p.solving(Move | Retreat) == p.solving(Move | Retreat, "backtrack")
    assert len(p.solving(ev.Seal)) == len(p.solving(Retreat)) > 0
    assert (p.scene().layers.maze().doors == p.maze.doors).all()


@claim("With loops")
def _(p):
    assert p.results[0].moves > p.results[1].moves == p.shortest()


@claim("One wall")
def _(p):
    for goal in p.maze.cells:
        assert mazeviz.solve(p.maze.with_ends(goals=(goal,)), "wall-follower").outcome == "solved"


@claim("Loops alone do not stop it")
def _(p):
    assert len(networkx.cycle_basis(p.graph)) == 160 / 20
    assert {p.maze.start, *p.maze.goals} <= set(p.maze.grid.border[0].tolist())
    assert p.results[0].outcome == "solved"


@claim("Starting on an island")
def _(p):
    assert p.results[0].outcome == "trapped"
    assert not hand_is_on_the_outer_wall(p)


@claim("The goal on an island")
def _(p):
    assert p.results[0].outcome == "trapped"
    assert hand_is_on_the_outer_wall(p)


@claim("Chalk instead")
def _(p):
    assert [result.outcome for result in p.results] == ["trapped", "solved"]
    assert p.page.plan.recipe == PAGES["The goal on an island"].plan.recipe
    walked = [frozenset((event.cell, event.other)) for event in p.solving(Move, "tremaux")]
    assert max(map(walked.count, walked)) == 2
    mazes = [mazeviz.generate(seed=seed, loops=0.05, ends="inside") for seed in range(150)]
    trapped = [mazeviz.solve(maze, "wall-follower").outcome == "trapped" for maze in mazes]
    assert np.mean(trapped) == pytest.approx(0.75, abs=0.06)


@claim("Binary tree")
def _(p):
    assert networkx.is_tree(p.graph)
    assert corridor(p.graph, range(16))
    assert corridor(p.graph, range(15, 160, 16))


@claim("Sidewinder")
def _(p):
    assert corridor(p.graph, range(16))
    for path in networkx.single_target_shortest_path(p.graph, 0).values():
        assert all(ahead // 16 <= cell // 16 for cell, ahead in pairwise(path))


@claim("Eller")
def _(p):
    for step in range(1, p.run.steps - 1, 7):
        layers = p.scene(step).layers
        numbers, so_far = layers.numbers(slice(None)), maze_so_far(p.scene(step))
        for number in set(numbers[numbers > 0].tolist()):
            assert len(set(so_far.regions[numbers == number].tolist())) == 1
    assert networkx.is_tree(p.graph)


@claim("Aldous-Broder")
def _(p):
    assert p.maze.history.steps > 10 * 160


@claim("Wilson")
def _(p):
    assert p.carving(ev.Erase)
    assert p.maze.history.steps < Played(PAGES["Aldous-Broder"]).maze.history.steps


@claim("See the bias")
def _(p):
    binary, winder, wilson = (
        np.mean([maze.opened for maze in p.many(pane)], axis=0).reshape(10, 16, 4)
        for pane in range(3)
    )
    assert p.page.study.runs == 500
    assert wilson[4, :-1, 1].mean() < wilson[0, :-1, 1].mean() < 0.7
    assert binary[0, :-1, 1].min() == binary[:-1, -1, 2].min() == winder[0, :-1, 1].min() == 1
    assert np.abs(wilson[:, :, 1] - wilson[:, ::-1, 3]).max() < 0.12
    assert np.abs(wilson[:, :, 0] - wilson[::-1, :, 2]).max() < 0.12


@claim("Two fair algorithms agree")
def _(p):
    shares = [np.mean([mazeviz.measure(m).dead_ends for m in p.many(i)]) / 4 for i in range(3)]
    assert shares == pytest.approx([29, 29, 25], abs=0.6)


@claim("Throw rooms")
def _(p):
    assert len(p.carving(ev.Reject)) > len(p.carving(ev.Room)) > 1
    assert networkx.is_connected(p.graph)


@claim("A table of blocks")
def _(p):
    assert len(p.carving(ev.Room)) == len(p.carving(ev.Cut)) > 1
    assert not p.carving(ev.Reject)


@claim("Split, and split again")
def _(p):
    assert len(p.carving(ev.Room)) == len(p.carving(ev.Cut)) + 1


@claim("Let a cave grow")
def _(p):
    changes = [p.scene(step).in_step[[ev.Dig.kind, ev.Fill.kind]].sum() for step in range(2, 7)]
    assert len(p.carving(ev.Generation)) == 1 + 5
    assert all(before > after for before, after in pairwise(changes))


@claim("Every cell can be reached")
def _(p):
    for graph in map(as_networkx, p.mazes):
        assert networkx.is_connected(graph)
        assert not networkx.is_tree(graph)


@claim("A warehouse is a maze")
def _(p):
    moves = networkx.single_source_shortest_path_length(p.graph, p.maze.start)
    order = [moves[event.other] for event in p.solving(ev.Visit)]
    assert order == sorted(order)
    assert p.results[0].moves == p.shortest()


@claim("A* has a sense of direction")
def _(p):
    assert p.results[0].moves == p.results[1].moves
    assert p.explored()[1] < p.explored()[0]


@claim("A robot with no map")
def _(p):
    numbers, grid = p.scene(1).layers.numbers(slice(None)), p.maze.grid
    assert numbers.tolist() == [grid.least_moves(cell, p.maze.goals[0]) for cell in grid.cells]
    assert len(p.solving(ev.Number)) > grid.size


@claim("The price of not knowing")
def _(p):
    assert [result.outcome for result in p.results] == ["solved"] * 3
    assert len(p.solving(Move, "flood-fill")) > p.shortest()


@claim("The fewest moves")
def _(p):
    assert (p.results[0].moves, p.results[0].cost) == (p.shortest(), 58) == (30, 58)


@claim("The lowest cost")
def _(p):
    assert (p.results[0].moves, p.results[0].cost) == (34, p.cheapest()) == (34, 42)


@claim("A* agrees")
def _(p):
    assert p.results[0].cost == p.results[1].cost == p.cheapest()
    assert p.explored()[1] < p.explored()[0]


@claim("Three answers")
def _(p):
    assert p.explored()[2] < min(p.explored()[:2])
    assert p.results[2].cost > p.cheapest()
