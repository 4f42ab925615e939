"""Each generated sentence and counter is read back, and checked against networkx or a replay."""

import random
import re

import networkx
import numpy as np
import pytest

import mazeviz
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.analysis.solver_scores import solver_scores
from mazeviz.model import events as ev
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.scene import Scene
from mazeviz.running.jobs import Solving, drive
from mazeviz.words.findings import of_mazes, of_race
from mazeviz.words.narration import counters, narrate
from tests.recording.test_seeking import recorded
from tests.replay import Walls, box_of, shapes_for
from tests.support import as_networkx

CELL = r"(\d+,\d+)"
NUMBER = r"(\d[\d,]*(?:\.\d)?)"


def number(text):
    return float(text.replace(",", ""))


def cost_of(maze, path):
    return sum(5 if maze.mud is not None and maze.mud[cell] else 1 for cell in path[1:])


class Replay:
    """What has happened before the latest event."""

    def __init__(self, grid, algorithm, order, maze=None):
        self.grid, self.algorithm, self.order, self.maze = grid, algorithm, order, maze
        self.walls = Walls(grid, algorithm.starts_from)
        self.graph = as_networkx(maze) if maze else None
        self.steps, self.in_step, self.pops = [], [], []
        self.waiting, self.path, self.walk = [], [], []
        self.visited, self.numbers, self.chalk = set(), {}, {}
        self.moves = self.largest = self.dead_ends = 0

    def apply(self, event):
        self.walls.apply(event)
        self.in_step.append(event)
        match event:
            case ev.Push():
                self.waiting.append(event)
            case ev.Pop():
                entry = next(
                    e for e in self.waiting if (e.cell, e.other) == (event.cell, event.other)
                )
                self.pops.append((entry, self.waiting, entry.other in self.visited))
                self.waiting = [e for e in self.waiting if e is not entry]
            case ev.Number() | ev.Group():
                self.numbers[event.cell] = event.value
            case ev.Chalk():
                passage = frozenset((event.cell, event.other))
                self.chalk[passage] = self.chalk.get(passage, 0) + 1
            case ev.Wander():
                self.walk = [*(self.walk or [event.cell]), event.other]
            case ev.Erase():
                self.walk = self.walk[: self.walk.index(event.other) + 1]
            case ev.Retreat():
                self.path.pop()
                self.moves += bool(self.path)
                self.dead_ends += not isinstance(self.steps[-1], ev.Retreat)
            case ev.DeadEnd():
                self.dead_ends += 1
            case ev.Drop() | ev.Carve() | ev.Move() | ev.Visit() | ev.Plug():
                arrived = event.cell if event.other < 0 else event.other
                self.visited.add(arrived)
                self.path += [arrived] * self.algorithm.trail
                self.moves += isinstance(event, ev.Move)
                self.walk = []
        self.largest = max(self.largest, len(self.waiting), len(self.path))
        if event.step:
            self.steps.append(event)
            self.before = dict(self.numbers)
            self.in_step, self.pops = [], []

    def moment_after(self, event, earlier_steps):
        steps = earlier_steps + len(self.steps)
        return (steps + 1, 0) if event.step else (steps, len(self.in_step) + 1)

    def count(self, *kinds):
        return sum(isinstance(event, kinds) for event in self.in_step)

    def ways(self, cell):
        return set(self.graph[cell] if self.maze else self.grid.neighbours(cell))

    def opens(self, a, b):
        return b in self.grid.neighbours(a) and not self.walls.graph.has_edge(a, b)

    def joined(self, a, b):
        return networkx.has_path(self.walls.unwalled, a, b)

    def stuck(self, cell):
        return self.ways(cell) <= self.visited

    def run_of(self, cell):
        """The cells that the latest eastward steps joined in a cell's row."""
        run = set()
        for step in self.steps[::-1]:
            if not isinstance(step, ev.Extend) or step.cell not in self.grid.row(
                self.grid.place(cell)[1]
            ):
                break
            run |= {step.cell, step.other}
        return run or {cell}

    def hands_back(self, event, dead_end, rule, cell, stale):
        entry, waiting, _ = self.pops[-1]
        wanted = {
            "stack hands back its newest": ("stack", waiting[-1]),
            "queue hands back its oldest": ("queue", waiting[0]),
            "lowest": ("priority", min(waiting, key=lambda e: e.value)),
            "frontier hands back a random": ("random", entry),
        }[rule]
        arrived = event.cell if event.other < 0 else event.other
        return (
            wanted == (self.order, entry)
            and cell == entry.other == arrived
            and [was_stale for _, _, was_stale in self.pops[:-1]] == [True] * (stale or 0)
            and not (stale and self.pops[-1][2])
            and bool(dead_end) == isinstance(next(iter(self.steps[-1:]), None), ev.DeadEnd)
        )

    def had_the_lowest(self, event, one_stale, stale, cell, g=None, h=None):
        """The figures add up to the priority with which the entry was pushed."""
        came_from = {step.other: step.cell for step in [*self.steps, event]}
        way = [cell]
        while way[0] != self.maze.start:
            way.insert(0, came_from[way[0]])
        return (
            self.hands_back(event, False, "lowest", cell, 1 if one_stale else stale)
            and g in (None, cost_of(self.maze, way))
            and h in (None, self.maze.estimate(cell))
            and (g or 0) + (h or 0) == self.pops[-1][0].value
        )

    def claims(self, e):
        """For each form of sentence: the kind of event that it is about, and when it is true."""
        grid, both = self.grid, (e.cell, e.other)

        def sized(w, h, a):
            return a == e.cell and np.shape(box_of(grid, e)) == (h, w)

        def touches_a_room():
            around = {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)}
            floor = [grid.place(cell) for cell in self.walls.floor]
            box = [grid.place(cell) for row in box_of(grid, e) for cell in row]
            return any((x - u, y - v) in around for x, y in floor for u, v in box)

        def downhill(a):
            return any(self.before.get(b) == self.before[a] - 1 for b in self.ways(a))

        def opens(a, b):
            return (a, b) == both and self.opens(a, b)

        def goes(a, b):
            return (a, b) == both and b in self.ways(a)

        skipped = r"(?:(A) stale entry was skipped\. |# stale entries were skipped\. )?"
        return {
            f"{skipped}@ had the lowest g: it cost # to reach": (
                ev.Visit,
                lambda *found: self.had_the_lowest(e, *found),
            ),
            f"{skipped}@ had the lowest f: # so far and at least # to go": (
                ev.Visit,
                lambda *found: self.had_the_lowest(e, *found),
            ),
            f"{skipped}@ had the lowest h: at least # to go": (
                ev.Visit,
                lambda *found: self.had_the_lowest(e, *found[:3], h=found[3]),
            ),
            r"(Dead end\. )?The (\w+ hands back \w+ \w+) (?:fresh )?entry, @"
            "(?:, after # stale ones?)?": (
                ev.Event,
                lambda *found: self.hands_back(e, *found),
            ),
            "(?:It|The mouse|The search) begins at @": (
                ev.Drop,
                lambda a: a == e.cell and not self.visited,
            ),
            "A passage opens from @ to @": (ev.Carve, opens),
            "The mouse gnaws from @ into @": (ev.Carve, opens),
            "A corridor leads from @ to @": (ev.Carve, goes),
            "A passage opens from @ to @; they are now in one set": (
                ev.Carve,
                lambda a, b: opens(a, b) and self.numbers[a] == self.numbers[b],
            ),
            "The run grows east to @": (ev.Extend, lambda b: opens(b - 1, b)),
            "The run closes, with one passage north from @": (
                ev.Carve,
                lambda a: opens(a, a - grid.columns) and a in self.run_of(a),
            ),
            "The mouse eats an extra wall, between @ and @": (ev.Eat, opens),
            "A wall goes up between @ and @": (
                ev.Build,
                lambda a, b: goes(a, b) and not self.opens(a, b),
            ),
            "@ and @ are already connected, so the wall between them stays": (
                ev.Keep,
                lambda a, b: opens(a, b) and self.joined(a, b),
            ),
            "The mouse moves from @ to @": (ev.Move, goes),
            "The mouse marks the passage from @ to @ and takes it": (
                ev.Move,
                lambda a, b: goes(a, b) and self.count(ev.Chalk) == 1,
            ),
            r"No way downhill, so a new flood renumbers # cells?\. On to @": (
                ev.Move,
                lambda n, b: (
                    goes(e.cell, b)
                    and not downhill(e.cell)
                    and n == sum(self.numbers[cell] != old for cell, old in self.before.items())
                ),
            ),
            "No new way on from @: (?:a step back|its dot turns blue, and the mouse steps back)": (
                ev.Retreat,
                lambda a: self.stuck(a) and self.path[1:][-1:] == [a],
            ),
            "No new way on from @, and no way back: the path is empty": (
                ev.Retreat,
                lambda a: self.stuck(a) and self.path == [a],
            ),
            "Dead end: @ has no unvisited neighbour": (ev.DeadEnd, self.stuck),
            "The random walk goes on to @": (
                ev.Wander,
                lambda b: goes(e.cell, b) and b not in self.walk,
            ),
            "The walk meets itself at @, so the loop is erased": (
                ev.Erase,
                lambda b: b in self.walk,
            ),
            "The hunt scans from @ to @ for a fresh cell beside the maze": (
                ev.Scan,
                lambda *ab: ab == both,
            ),
            "A room of # × # is hollowed out at @": (ev.Room, sized),
            "A room of # × # at @ would touch another, so it is rejected": (
                ev.Reject,
                lambda *found: sized(*found) and touches_a_room(),
            ),
            "A part of # × # is marked out at @": (ev.Cut, sized),
            "A random fill: each cell is rock or floor by chance": (
                ev.Generation,
                lambda: not self.steps,
            ),
            "Generation #: the rule changes # cells?": (
                ev.Generation,
                lambda n, cells: (n, cells) == (len(self.steps), self.count(ev.Dig, ev.Fill)),
            ),
            "The search explores @": (ev.Visit, lambda b: b == e.other and b not in self.visited),
            "@ is a dead end, so it is filled": (
                ev.Plug,
                lambda a: len(self.ways(a) - self.visited) <= 1,
            ),
            "@ joins the frontier, noted from @": (ev.Push, lambda b, a: goes(a, b)),
            "@ joins the frontier": (ev.Push, lambda a: (a, a) == both),
            "@ leaves the frontier": (ev.Pop, lambda b: b in [p.other for p in self.waiting]),
            "@ now belongs to set #": (ev.Group, lambda a, n: a == e.cell and n == e.value > 0),
            "@ leaves its set": (ev.Group, lambda a: self.numbers[a] and not e.value),
            "@ gets the number #": (ev.Number, lambda a, n: (a, n) == (e.cell, e.value)),
            "@ loses its number": (ev.Number, lambda a: self.numbers[a] >= 0 > e.value),
            "@ becomes floor": (ev.Dig, lambda a: a == e.cell),
            "@ becomes rock": (ev.Fill, lambda a: a in self.walls.floor),
            "The mouse finds a wall of @": (
                ev.Touch,
                lambda a: grid.across(a, e.value) not in self.ways(a),
            ),
            "The passage from @ to @ gets mark number #": (
                ev.Chalk,
                lambda a, b, n: goes(a, b) and n == self.chalk.get(frozenset(both), 0) + 1,
            ),
            "The mouse walls off @ behind it": (ev.Seal, lambda a: self.path[-1] == a),
            "The path runs from @ to @": (ev.Route, goes),
            "The maze is finished": (ev.Ends, lambda: True),
            "Start at @, goal at @": (ev.Ends, lambda *ab: ab == both),
        }

    def check(self, said, event):
        for form, (kind, is_true) in self.claims(event).items():
            if match := re.fullmatch(form.replace("@", CELL).replace("#", r"(\d+)") + r"\.", said):
                assert isinstance(event, kind), (said, event)
                assert is_true(*map(self.read, match.groups())), (said, event)
                return
        raise AssertionError(f"nothing checks {said!r}")

    def read(self, text):
        if text and re.fullmatch(CELL, text):
            return self.grid.cell_at(*map(int, text.split(",")))
        return int(text) if text and text.isdigit() else text


def random_recipe(rng, shape):
    size = rng.randint(5, 13), rng.randint(3, 6)
    shares = {"loops": rng.choice([0, 0.1, 0.3]), "mud": rng.choice([0, 0.3])}
    return {"size": size, "shape": shape, "seed": rng.randrange(999), **shares}


def spelt(records):
    return [
        (f"{name}:{option}" if option else name, shape)
        for name, record in records.items()
        for option in record.options or [""]
        for shape in shapes_for(record)
    ]


@pytest.mark.parametrize(("spec", "shape"), spelt(GENERATORS))
def test_what_is_said_of_carving(spec, shape):
    recipe = random_recipe(random.Random(spec + shape), shape) | {"loops": 0.1}
    run = recorded(algorithm=spec, **recipe)
    replay = Replay(run.grid, run.spec.algorithm, run.spec.order)
    for event in mazeviz.events(spec, **recipe):
        scene = Scene(run, replay.moment_after(event, 0))
        replay.check(narrate(scene), event)
        replay.apply(event)
        floor = replay.walls.floor | ({event.cell, event.other} if scene.maze else set())
        truth = {
            "Dead ends met": replay.dead_ends,
            "Largest stack": replay.largest,
            "Largest frontier": replay.largest,
            "Walls built": sum(isinstance(step, ev.Build) for step in replay.steps),
            "Cells carved": f"{len(floor)} / {len(run.grid.cells)}",
            "Steps": sum(not isinstance(step, ev.Eat | ev.Ends) for step in replay.steps),
        }
        for label, value in counters(scene):
            assert label == "Deepest cell" or value.replace(",", "") == str(truth[label]), label
    assert len(replay.steps) == run.steps


def solver_events(maze, spec):
    return [event for piece in drive(Solving(maze, spec, maze.seed)) for event in piece]


def replayed(maze, spec, algorithm):
    replay = Replay(maze.grid, algorithm, "", maze)
    for event in solver_events(maze, spec):
        replay.apply(event)
    return replay


def check_result(said, maze, result, events):
    graph = as_networkx(maze)
    solvable = networkx.has_path(graph, maze.start, maze.goals[0])
    if match := re.fullmatch(r"Solved: a path of (\d+) moves?(?: at a cost of (\d+))?\.", said):
        assert networkx.is_simple_path(graph, result.path)
        assert (result.path[0], result.path[-1]) == (maze.start, maze.goals[0])
        assert int(match[1]) == len(result.path) - 1
        assert int(match[2] or match[1]) == cost_of(maze, result.path)
    elif match := re.fullmatch(rf"Gave up\. Its limit is {NUMBER} moves\.", said):
        assert number(match[1]) == sum(isinstance(event, ev.Move) for event in events)
    elif said.startswith("Trapped."):
        assert solvable
        check_island(said, maze, [e for e in events if isinstance(e, ev.Touch)][-1])
    else:
        assert said == "Unreachable. No path joins the start to a goal."
        assert not solvable


def check_island(said, maze, touch):
    """Walls are joined where their ends meet."""
    grid = maze.grid
    cells, sides = np.nonzero(~maze.opened)
    real = grid.has_side(cells, sides)
    ends = np.round(grid.side_ends(cells[real], sides[real]), 4).T.tolist()
    pieces = {
        (cell, side): ((x0, y0), (x1, y1))
        for cell, side, (x0, y0, x1, y1) in zip(cells[real].tolist(), sides[real].tolist(), ends)
    }
    held = networkx.node_connected_component(
        networkx.Graph(list(pieces.values())), pieces[touch.cell, touch.value][0]
    )
    in_hand = [piece for piece, (begin, _) in pieces.items() if begin in held]
    outer = any(grid.across(*piece) < 0 for piece in in_hand)
    assert maze.goals[0] not in {cell for cell, _ in in_hand}
    assert said == "Trapped. " + (
        "The goal is on an island: the outer wall in its hand never touches it."
        if outer
        else "Its start was on an island: the wall in its hand joins no outer wall."
    )


@pytest.mark.parametrize("generator", ["mouse", "no-gnaw"])
@pytest.mark.parametrize(("spec", "shape"), spelt(SOLVERS))
def test_what_is_said_of_solving(spec, shape, generator):
    recipe = random_recipe(random.Random(spec + shape + generator), shape)
    run = recorded(spec, algorithm=generator, **recipe)
    maze, events = run.maze, solver_events(run.maze, spec)
    replay = Replay(run.grid, run.solver.algorithm, run.solver.order, maze)
    for event in events:
        if len(replay.steps) > 300 and event is not events[-1]:
            replay.apply(event)
            continue
        scene = Scene(run, replay.moment_after(event, run.carving_steps))
        if event is events[-1]:
            check_result(narrate(scene), maze, scene.result, events)
        else:
            replay.check(narrate(scene), event)
        replay.apply(event)
        path = scene.result.path if scene.result else []
        truth = {
            "Cells explored": len(replay.visited),
            "Moves made": replay.moves if replay.algorithm.mouse else "–",
            "Path length": len(path) - 1 if path else "–",
            "Path cost": cost_of(maze, path) if path else "–",
        }
        for label, value in counters(scene):
            assert value.replace(",", "") == str(truth[label]), label


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("hand", ["wall-follower:left", "wall-follower:right"])
def test_a_trapped_wall_follower_names_the_right_island(hand, shape):
    said = set()
    for seed in range(60):
        name = "automaton" if shape == "square" and seed % 2 else "mouse"
        maze = mazeviz.generate(name, size=(9, 7), shape=shape, seed=seed, loops=0.3, ends="inside")
        result = mazeviz.solve(maze, hand)
        check_result(str(result), maze, result, solver_events(maze, hand))
        said.add(result.reason)
    assert len(said) == 3


@pytest.mark.parametrize("seed", range(120))
def test_what_is_said_of_a_race(seed):
    rng = random.Random(seed)
    recipe = random_recipe(rng, rng.choice(list(SHAPES)))
    recipe["algorithm"] = rng.choice(["mouse", "prim", "wilson", "no-gnaw"])
    specs = rng.sample(list(SOLVERS), rng.randint(2, 4))
    runs = [recorded(spec, **recipe) for spec in specs]
    scenes, maze = [Scene(run, (run.steps, 0)) for run in runs], runs[0].maze
    titles = [scene.spec.title for scene in scenes]
    replays = {t: replayed(maze, spec, SOLVERS[spec]) for t, spec in zip(titles, specs)}
    paths = {t: scene.result.path for t, scene in zip(titles, scenes) if scene.result.path}
    moves = {title: len(path) - 1 for title, path in paths.items()}
    costs = {title: cost_of(maze, path) for title, path in paths.items()}
    explored = {title: len(replays[title].visited) for title in paths or titles}
    solvable = networkx.has_path(as_networkx(maze), maze.start, maze.goals[0])

    def holds(who, figure, values, extreme):
        best = extreme(values.values())
        return (who, figure) == ({t for t in values if values[t] == best}, best)

    def ended(who, outcome):
        return who == {t for t, s in zip(titles, scenes) if s.result.outcome == outcome}

    def all_found(who, length, cost):
        return holds(who or set(titles), length, moves, max) and (
            set(moves.values()) == {length} and set(costs.values()) == {cost or length}
        )

    claims = {
        "@ found the cheapest path of these "
        r"\(a cost of # against # for @\)": lambda a, low, high, b: (
            holds(a, low, costs, min) and holds(b, high, costs, max)
        ),
        r"@ found the cheapest path of these \(a cost of # in # moves\) and @ the shortest "
        r"of these \(# moves?, at a cost of #(?: or more)?"
        r"\)": lambda a, low, length, b, short, dear: (
            holds(a, low, costs, min)
            and length in {moves[t] for t in a}
            and holds(b, short, moves, min)
            and dear == min(costs[t] for t in b)
        ),
        "@ found the shortest path of these "
        r"\(# moves? against # for @\)": lambda a, low, high, b: (
            holds(a, low, moves, min) and holds(b, high, moves, max)
        ),
        "(?:Both|All|@) found a path of # moves?(?: at a cost of #)?": all_found,
        "@ explored # cells? against # for @": lambda a, low, high, b: (
            holds(a, low, explored, min) and holds(b, high, explored, max)
        ),
        "each explored # cells?": lambda cells: set(explored.values()) == {cells},
        "No path joins the start to a goal": lambda: not solvable,
        "@ found no path": lambda who: not solvable and ended(who, "unreachable"),
        "@ got trapped": lambda who: ended(who, "trapped"),
        "@ gave up": lambda who: ended(who, "gave-up"),
        "@ walked # moves?": lambda who, count: {replays[title].moves for title in who} == {count},
    }
    for clause in re.split(r"; |\. ", of_race(scenes).sentence.removesuffix(".")):
        assert is_true(clause, claims, titles), clause


def is_true(clause, claims, titles):
    """In a claim's form, @ stands for a list of titles and # for a number."""
    title = "|".join(map(re.escape, titles))
    names = f"((?:{title})(?:(?:, | and )(?:{title}))*)"

    def read(text):
        if text and re.fullmatch(names, text):
            return set(re.findall(title, text))
        return number(text) if text and text[0].isdigit() else text

    for form, holds in claims.items():
        if match := re.fullmatch(form.replace("#", NUMBER).replace("@", names), clause):
            return holds(*map(read, match.groups()))
    return False


def figures_of(maze):
    """By the words that name each in a sentence; None where a maze has no such figure."""
    graph, history = as_networkx(maze), maze.history
    degrees = [degree for _, degree in graph.degree]
    regions = [graph.subgraph(cells) for cells in networkx.connected_components(graph)]
    loops = len(networkx.cycle_basis(graph))
    depth = max(networkx.shortest_path_length(graph, history.first).values())
    found = mazeviz.measure(maze)  # for those that have no other definition
    return {
        "separate regions": len(regions),
        "dead ends": degrees.count(1),
        "junctions": sum(degree > 2 for degree in degrees),
        "loops": loops,
        "the tree": "it has loops" if loops else depth,
        "the maze": depth,
        "the longest path": "an estimate" if loops else max(map(networkx.diameter, regions)),
        "the estimated longest path": found.longest_path,
        "the solution": networkx.shortest_path_length(graph, maze.start).get(maze.goals[0]),
        "the straight share": round(100 * found.straight_share, 1),
        "the largest frontier": history.largest_frontier or None,
        "carving": history.steps,
    }


@pytest.mark.parametrize("seed", range(150))
def test_what_is_said_of_mazes_side_by_side(seed):
    rng = random.Random(seed)
    shape = rng.choice(list(SHAPES))
    recipe = random_recipe(rng, shape)
    specs = rng.sample(
        [spec for spec, fits in spelt(GENERATORS) if fits == shape], rng.randint(2, 4)
    )
    mazes, titles = [mazeviz.generate(spec, **recipe) for spec in specs], list("WXYZ"[: len(specs)])
    figures = dict(zip(titles, map(figures_of, mazes)))
    ends = [found["dead ends"] for found in figures.values()]

    def differ(subject, factor, things, a, b, high, low):
        values = {title: found[things or subject.lower()] for title, found in figures.items()}
        known = [value for value in values.values() if value is not None]
        return (
            (high, low) == (max(known), min(known))
            and [a, b] == [{t for t in titles if values[t] == value} for value in (high, low)]
            and (factor is None or factor == pytest.approx(high / low, abs=0.06))
        )

    claims = {
        r"(?:[Tt]here are|(.+?) (?:is|takes)) (?:# times as )?"
        r"(?:(?:many|more) steps|(?:many|more) (.+?)|deep|deeper|long|longer|large|larger)"
        r" for @ (?:as|than) for @ \(#(?: %)? against #(?: %)?\)": differ,
        "Each has # dead ends?": lambda count: set(ends) == {count},
        r"Dead ends are alike \(from # to #\)": lambda *pair: pair == (min(ends), max(ends)),
        "These mazes come out the same on every measure that they share": lambda: all(
            len({found[key] for found in figures.values()} - {None}) < 2 for key in figures["W"]
        ),
    }
    for clause in of_mazes(titles, mazes).sentence.removesuffix(".").split(", yet "):
        assert is_true(clause, claims, titles), clause


@pytest.mark.parametrize("generator", ["mouse", "no-gnaw"])
def test_the_scores_after_a_walk(generator):
    maze = mazeviz.generate(generator, size=(9, 7), seed=1, loops=0.1, mud=0.3)
    scores = dict(solver_scores(maze, maze.seed))
    shortest = networkx.shortest_path_length(as_networkx(maze), maze.start).get(maze.goals[0])
    assert (shortest is None) == (generator == "no-gnaw")
    assert scores["Shortest path"][1] == str(shortest or "unreachable")
    for name in "backtrack", "tremaux", "flood-fill":
        assert scores[SOLVERS[name].title][0] == str(replayed(maze, name, SOLVERS[name]).moves)
