"""Every claim on every page of the shipped lessons, checked against that page's own run."""

import math
from dataclasses import replace
from itertools import pairwise

import networkx
import numpy as np
import pytest

import mazeviz
from mazeviz import Carve, Move, Retreat
from mazeviz.export.replay import Replay
from mazeviz.lessons.reading import shipped_lessons
from mazeviz.model import events as ev
from mazeviz.model.layers import Mark, Side
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.landmarks import landmark
from mazeviz.playback.run import runs_of
from mazeviz.playback.scene import Scene
from mazeviz.render.panels.arrays import maze_so_far
from mazeviz.running.jobs import Carving, Solving, carve, drive
from mazeviz.words.findings import of_mazes
from mazeviz.words.narration import narrate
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
    if played.run.solver and played.start < played.pause:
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
    for pane, maze in enumerate(p.mazes):
        first_is_one = as_networkx(maze).degree[maze.history.first] == 1
        assert p.scene(pane=pane).tally.dead_ends + first_is_one == 19


@claim("Colour by depth")
@claim("A vine and a bush")
def _(p):
    assert [depth(maze) for maze in p.mazes] == [97, 41]
    assert all(maze.start == maze.history.first for maze in p.mazes)


@claim("The gap grows with size")
def _(p):
    study = p.page.study
    seeds = range(study.recipe.seed, study.recipe.seed + study.runs)
    ends = [*study.recipes[:2], *study.recipes[-2:]]
    assert [recipe.size[0] for recipe in ends] == [10, 10, 60, 60]
    sums = [sum(mazeviz.measure(carve(replace(r, seed=s))).depth for s in seeds) for r in ends]
    assert [round(sums[2] / sums[0]), round(sums[3] / sums[1])] == [24, 7]
    powers = [math.log(sums[2 + i] / sums[i], 6) for i in (0, 1)]
    assert powers == pytest.approx([2, 1], abs=0.25)


@claim("Turn the dial")
def _(p):
    assert [depth(maze) for maze in p.mazes] == [106, 63, 29, 19]


@claim("One maze is an anecdote")
def _(p):
    stacks, queues = ([mazeviz.measure(maze) for maze in p.many(pane)] for pane in (0, 1))
    assert len(stacks) == 200
    for measures in stacks, queues:
        assert np.mean([m.dead_ends for m in measures]) / 900 == pytest.approx(0.1, abs=0.005)
    ratio = sum(m.depth for m in stacks) / sum(m.depth for m in queues)
    assert ratio == pytest.approx(3.4, abs=0.05)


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
    assert networkx.number_connected_components(p.graph) == jumps + 1 == 12
    assert p.page.view.colour == "region"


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
    assert (fewer, right, more) == (84, 95, 172) == (84, 95, 11 * 8 + 12 * 7)
    table = of_mazes(["", "", ""], p.mazes)
    counts = [dict(zip(table.heads, row)) for _, row in table.rows]
    assert [(c["Passages"], c["Loops"], c["Regions"]) for c in counts] == [
        ("84", "0", "12"),
        ("95", "0", "1"),
        ("172", "77", "1"),
    ]
    assert networkx.number_connected_components(p.graph) == 12
    assert len(networkx.cycle_basis(as_networkx(p.mazes[2]))) == 77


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
    entered = [p.maze.start, *(event.other for event in p.solving(Move))]
    assert len(entered) == len(set(entered))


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


def visits(p, solver=None):
    return [event.other for event in p.solving(ev.Visit, solver)]


def moves_from_start(p):
    return networkx.single_source_shortest_path_length(p.graph, p.maze.start)


def guess(p, cell):
    (column, row), (goal_column, goal_row) = map(p.maze.grid.place, (cell, p.maze.goals[0]))
    return abs(column - goal_column) + abs(row - goal_row)


def effort(p):
    """For each solver of a study, the mean cells explored and each maze's path length."""
    study, found = p.page.study, []
    mazes = [carve(replace(study.recipe, seed=study.recipe.seed + n)) for n in range(study.runs)]
    assert len(mazes) == 200
    for solver in study.series:
        runs = [drive(Solving(maze, solver, maze.seed)) for maze in mazes]
        explored = sum(isinstance(e, ev.Visit) for run in runs for some in run for e in some)
        found.append((explored / 200, [mazeviz.solve(maze, solver).moves for maze in mazes]))
    return found


def always_takes_the_lowest(p, rank):
    """Of the cells beside those explored, which is all that a search can know."""
    order = visits(p)
    for count, cell in enumerate(order[1:], 1):
        beside = networkx.node_boundary(p.graph, order[:count])
        assert rank(cell) == min(map(rank, beside))


@claim("A queue of cells")
@claim("Which cell is next?")
def _(p):
    def clockwise(cell):
        return [
            other for other in (cell - 9, cell + 1, cell + 9, cell - 1) if other in p.graph[cell]
        ]

    order = [p.maze.start]
    for cell in order:
        order += [other for other in clockwise(cell) if other not in order]
    assert visits(p) == order[: len(visits(p))]
    assert p.scene().actor() == order[p.pause - p.run.carving_steps - 1]


@claim("A wave")
def _(p):
    order = [moves_from_start(p)[cell] for cell in visits(p)]
    assert order == sorted(order)
    assert p.results[0].moves == p.shortest() == 13
    assert p.run.solver.algorithm.labels == "moves"


@claim("A dive")
def _(p):
    assert (p.results[0].moves, p.run.solver.algorithm.labels) == (19, "visit")


@claim("Shorter, or sooner?")
def _(p):
    assert len(visits(p, "dfs")) < len(visits(p, "bfs"))
    assert p.results[0].moves < p.results[1].moves


@claim("Two search trees")
def _(p):
    wave, dive = (
        networkx.single_source_shortest_path_length(
            networkx.Graph([(e.cell, e.other) for e in p.solving(ev.Visit, solver)]), p.maze.start
        )
        for solver in ("bfs", "dfs")
    )
    assert wave.items() <= moves_from_start(p).items()
    assert max(dive.values()) > max(wave.values())
    assert max(np.bincount([*dive.values()])) < max(np.bincount([*wave.values()]))


@claim("With no loops they agree")
def _(p):
    assert networkx.is_tree(p.graph)
    assert p.results[0].path == p.results[1].path


@claim("Over 200 mazes with loops")
def _(p):
    (wave, short), (dive, long) = effort(p)
    assert dive / wave == pytest.approx(0.5, abs=0.06)
    assert 3 < sum(long) / sum(short) < 4


@claim("Dijkstra looks back")
def _(p):
    always_takes_the_lowest(p, moves_from_start(p).get)
    assert max(guess(p, cell) for cell in visits(p)) > guess(p, p.maze.start)
    assert (len(visits(p)), p.results[0].moves, p.shortest()) == (104, 13, 13)


@claim("Greedy looks ahead")
def _(p):
    always_takes_the_lowest(p, lambda cell: guess(p, cell))
    assert (len(visits(p)), p.results[0].moves) == (21, 17)


@claim("A* adds the two")
@claim("Which f is lowest?")
def _(p):
    g = moves_from_start(p)
    always_takes_the_lowest(p, lambda cell: g[cell] + guess(p, cell))
    pushed, explored = [event.other for event in p.solving(ev.Push)], visits(p)[: p.pause]
    same_f = [c for c in pushed if g[c] + guess(p, c) == g[explored[-1]] + guess(p, explored[-1])]
    assert explored[-1] == next(cell for cell in same_f if cell not in explored[:-1])


@claim("Why the path is shortest")
def _(p):
    g, left = moves_from_start(p), networkx.shortest_path_length(p.graph, p.maze.goals[0])
    assert all(guess(p, cell) <= moves for cell, moves in left.items())
    assert max(g[cell] + guess(p, cell) for cell in visits(p)) == p.results[0].moves == 13


@claim("Three ways to choose")
def _(p):
    assert p.results[0].moves == p.results[2].moves
    assert (len(visits(p, "dijkstra")), len(visits(p, "a-star"))) == (104, 34)


@claim("A guess can be a poor one")
def _(p):
    (blind, paths), (guided, same_paths) = effort(p)
    assert 1 - guided / blind == pytest.approx(0.1, abs=0.02)
    assert paths == same_paths


@claim("A maze is a spanning tree")
@claim("The same count, another order")
def _(p):
    for graph in map(as_networkx, p.mazes):
        assert (len(graph), len(graph.edges), networkx.is_tree(graph)) == (70, 69, True)


@claim("Prim grows one tree")
def _(p):
    joined = {p.maze.history.first}
    for event in p.carving(Carve):
        assert (event.cell in joined, event.other in joined) == (True, False)
        joined.add(event.other)


@claim("Kruskal merges a forest")
def _(p):
    forest = networkx.empty_graph(70)
    for count, event in enumerate(p.carving(Carve), 1):
        forest.add_edge(event.cell, event.other)
        assert networkx.number_connected_components(forest) == 70 - count


@claim("A wall that must stay")
def _(p):
    event = p.scene().event
    assert isinstance(event, ev.Keep)
    assert networkx.has_path(as_networkx(maze_so_far(p.scene())), event.cell, event.other)
    assert not p.graph.has_edge(event.cell, event.other)


@claim("A minimum spanning tree")
def _(p):
    tried = p.carving(Carve | ev.Keep)
    grid = networkx.Graph()
    for cell in range(70):  # the walls that never came up are heavier than all that did
        grid.add_edges_from(((cell, o) for o in p.maze.grid.neighbours(cell)), weight=len(tried))
    grid.add_weighted_edges_from((e.cell, e.other, place) for place, e in enumerate(tried))
    lightest = networkx.minimum_spanning_tree(grid, algorithm="prim")
    assert set(map(frozenset, lightest.edges)) == set(map(frozenset, p.graph.edges))


@claim("Not the same trees")
def _(p):
    means = [np.mean([len(maze.dead_ends()) for maze in p.many(pane)]) for pane in range(3)]
    assert [round(mean) for mean in means] == [141, 121, 116]


def test_beside_the_arrays_a_cell_is_named_by_its_indexes():
    page = PAGES["One bite, one zero"]
    replay = Replay(page.plan, page.view)
    list(replay.go_to(2))
    scene = replay.player.scenes()[0]
    places = [(4 - cell // 4, cell % 4 + 1) for cell in (scene.event.cell, scene.event.other)]
    assert narrate(scene) == "The mouse gnaws from [{}][{}] into [{}][{}].".format(
        *places[0], *places[1]
    )
    i, j = min(places)
    walls = maze_so_far(scene)
    assert (walls.east_wall if places[0][0] == places[1][0] else walls.north_wall)[i][j] == 0
