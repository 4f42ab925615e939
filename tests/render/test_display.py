"""What the window draws, against values worked out from the events, the maze and networkx."""

import math
import re
from collections import Counter
from itertools import combinations, pairwise

import networkx
import numpy as np
import pytest
from pygame import Rect

import mazeviz
from tests.app.driver import confine
from tests.display import THEME, Display, runs
from tests.support import as_networkx

COLUMNS, ROWS, SEED = 6, 5, 3
RECIPE = {"size": (COLUMNS, ROWS), "seed": SEED}
MICE = ["mouse:stack", "mouse:queue"]


@pytest.fixture
def show(tmp_path, monkeypatch):
    confine(tmp_path, monkeypatch)
    displays = []

    def opened(words, **options):
        displays.append(
            Display(f"{words} --size {COLUMNS}x{ROWS} --seed {SEED} --colour plain", **options)
        )
        return displays[-1]

    yield opened
    for display in displays:
        display.close()


def name(cell):
    return f"{cell % COLUMNS},{cell // COLUMNS}"


class Carving:
    """The state after so many steps, replayed from the events. With None, the end."""

    def __init__(self, spec, steps=None):
        self.graph, self.frontier = networkx.Graph(), []
        self.steps = self.largest = self.dead_ends = 0
        for event in mazeviz.events(spec, **RECIPE):
            match event:
                case mazeviz.Drop(cell):
                    self.first = self.mouse = cell
                    self.graph.add_node(cell)
                case mazeviz.Carve(cell, other):
                    self.mouse = other
                    self.graph.add_edge(cell, other)
                case mazeviz.Push(cell, other):
                    self.frontier.append((cell, other))
                case mazeviz.Pop(cell, other):
                    self.frontier.remove((cell, other))
                case mazeviz.DeadEnd():
                    self.dead_ends += 1
            self.largest = max(self.largest, len(self.frontier))
            self.steps += event.step
            self.event = event
            if self.steps == steps:
                break
        self.waiting = [cell for _, cell in self.frontier]
        self.depths = networkx.shortest_path_length(self.graph, self.first)
        self.deepest = max(self.depths.values())


def strip_entries(frame):
    return [text for text in frame.texts if re.fullmatch(r"\d+,\d+", text.words)]


@pytest.mark.parametrize("spec", MICE)
@pytest.mark.parametrize("step", [4, 9])
def test_frontier_lists_the_frontier_and_tells_fresh_entries_from_stale(show, spec, step):
    frame, state = show(f"-a {spec} --step {step}").look(), Carving(spec, step)
    entries = sorted(strip_entries(frame), key=lambda text: -text.rect.top)  # the oldest is lowest
    assert [entry.words for entry in entries] == [name(cell) for cell in state.waiting]
    assert f"{len(state.waiting)} waiting" in frame.words
    for entry, cell in zip(entries, state.waiting):
        assert (frame.share(THEME.control, entry.rect) < 0.1) == (cell not in state.graph)


@pytest.mark.parametrize(("spec", "out_on_top"), [("mouse:stack", True), ("mouse:queue", False)])
def test_frontier_keeps_both_ends_of_a_long_one_and_says_where_they_leave(show, spec, out_on_top):
    frame, state = show(f"-a {spec} --step 24", window="1280x540").look(), Carving(spec, 24)
    entries = sorted(strip_entries(frame), key=lambda text: -text.rect.top)
    assert f"{len(state.waiting) - len(entries)} more" in frame.words
    for end in 0, -1:
        assert entries[end].words == name(state.waiting[end])
    assert frame.find("in").top < entries[-1].rect.top
    assert (frame.find("out").top < entries[-1].rect.top) == out_on_top


def numbers_on_cells(display):
    texts = [text for text in display.look().texts if text.words in ("1", "2", "3")]
    cells = {c: display.middle_of(c) for c in range(COLUMNS * ROWS)}
    return {
        t.words: c for t in texts for c, box in cells.items() if box.collidepoint(t.rect.center)
    }


@pytest.mark.parametrize("spec", MICE)
@pytest.mark.parametrize("step", [4, 9, 17])
def test_the_next_few_to_leave_are_numbered_on_their_cells(show, spec, step):
    state = Carving(spec, step)
    leaving = state.waiting[::-1] if spec == "mouse:stack" else state.waiting
    fresh = dict.fromkeys(cell for cell in leaving if cell not in state.graph)
    assert numbers_on_cells(show(f"-a {spec} --step {step}")) == dict(zip("123", fresh))


def test_nothing_is_numbered_while_predict_asks(show):
    display = show("--speed max")
    display.press("P", "Space")
    assert display.screen.run.quiz.asking and not numbers_on_cells(display)


def test_waiting_marks_lie_on_the_fresh_cells_and_shrink_with_their_wait(show):
    display, state = show("-a mouse:random --step 14"), Carving("mouse:random", 14)
    frame, uncarved = display.look(), set(range(COLUMNS * ROWS)) - set(state.graph)
    amber = frame.pixels[..., 0].astype(int) - frame.pixels[..., 2] > 60
    boxes = {cell: display.middle_of(cell, 0.5) for cell in uncarved}
    sizes = {c: amber[b.left : b.right, b.top : b.bottom].sum() for c, b in boxes.items()}
    oldest_first = list(dict.fromkeys(cell for cell in state.waiting if cell in uncarved))
    assert {cell for cell in uncarved if sizes[cell] > 100} == set(oldest_first)
    assert sizes[oldest_first[0]] < 0.7 * sizes[oldest_first[-1]]


def test_an_entry_travels_from_its_cell_to_the_frontier(show):
    display, [*_, cell] = show("--step 1"), Carving("mouse:stack", 2).waiting
    display.post_key("Right")
    places = [display.look().find(name(cell)).center for _ in range(30)]
    gaps = [math.dist(place, display.point_of(cell)) for place in places]
    assert gaps[0] < 25 and gaps == sorted(gaps) and len(set(gaps)) > 10


@pytest.mark.parametrize("spec", MICE)
def test_mouse_covers_the_cell_that_it_has_reached_and_no_other(show, spec):
    display = show(f"-a {spec} --step 1")
    for step in range(2, Carving(spec).steps - 1):
        display.press("Right")
        frame, state = display.look(), Carving(spec, step)
        carved = set(state.graph) - {state.first}  # the first cell has a mark of its own
        covered = {c for c in carved if frame.share(THEME.floor, display.middle_of(c)) < 0.2}
        assert covered == {state.mouse}, step


def wall_array(frame, title):
    """The values under a title, by their place on screen: row 0 is the lowest."""
    titles = [i for i, words in enumerate(frame.words) if words.startswith(title)]
    assert titles
    values = [text for text in frame.texts[titles[0] :] if text.words in ("0", "1")]
    values = values[: (ROWS + 1) * (COLUMNS + 1)]
    values.sort(key=lambda text: (-text.rect.centery, text.rect.centerx))
    return np.array([int(text.words) for text in values]).reshape(ROWS + 1, COLUMNS + 1), values


@pytest.mark.parametrize("step", [2, 7, 15, 22])
def test_arrays_hold_the_walls_so_far_and_light_the_one_just_eaten(show, step):
    display, state = show(f"--step {step}"), Carving("mouse:stack", step)
    display.choose("Arrays")
    frame = display.look()
    walls = {title: np.ones((ROWS + 1, COLUMNS + 1), int) for title in ("north_wall", "east_wall")}
    walls["north_wall"][:, 0] = walls["east_wall"][0, :] = 0

    def place(cell, other):
        if abs(cell - other) == 1:
            title, owner = "east_wall", min(cell, other)
        else:
            title, owner = "north_wall", max(cell, other)
        return title, ROWS - owner // COLUMNS, owner % COLUMNS + 1

    for passage in state.graph.edges:
        title, i, j = place(*passage)
        walls[title][i, j] = 0
    lit = []
    for title, expected in walls.items():
        drawn, texts = wall_array(frame, title)
        assert drawn.tolist() == expected.tolist()
        for index, text in enumerate(texts):
            if frame.share(THEME.accent, text.rect) > 0.2:
                lit.append((title, *divmod(index, COLUMNS + 1)))
    title, i, j = place(state.event.cell, state.event.other)
    assert lit == [(title, i, j)]
    assert f"{title}[{i}][{j}] = 0" in frame.words


@pytest.mark.parametrize("step", [9, 31])
def test_large_counters_follow_the_events(show, step):
    frame, state = show(f"--step {step}").look(), Carving("mouse:stack", step)
    expected = {
        "Deepest cell": state.deepest,
        "Dead ends met": state.dead_ends,
        "Largest frontier": state.largest,
        "Cells carved": f"{len(state.graph)} / {COLUMNS * ROWS}",
    }
    for label, value in expected.items():
        assert (str(value), label) in pairwise(frame.words)


@pytest.mark.parametrize("step", [9, 31])
def test_counters_over_each_pane_are_its_own(show, step):
    frame = show(f"compare mouse:stack growing-tree:queue --step {step}").look()
    depths = [after for label, after in pairwise(frame.texts) if label.words == "Depth"]
    depths.sort(key=lambda text: text.rect.left)
    wanted = [Carving(spec, step).deepest for spec in ("mouse:stack", "growing-tree:queue")]
    assert [int(text.words) for text in depths] == wanted


@pytest.mark.parametrize(("spec", "which"), [("mouse:stack", "newest"), ("mouse:queue", "oldest")])
def test_narration_names_the_cells_of_every_step(show, spec, which):
    display, jumps = show(f"-a {spec}"), 0
    for step in range(1, Carving(spec).steps - 1):
        display.press("Right")
        said = " ".join(display.look().words)
        before, event = Carving(spec, max(1, step - 1)).event, Carving(spec, step).event
        if isinstance(event, mazeviz.Drop):
            assert f"The mouse begins at {name(event.cell)}." in said
        elif isinstance(event, mazeviz.DeadEnd):
            assert f"Dead end: {name(event.cell)} has no unvisited neighbour." in said
        elif isinstance(before, mazeviz.DeadEnd):
            jumps += 1
            assert re.search(f"hands back its {which} (fresh )?entry, {name(event.other)}", said)
        else:
            assert f"The mouse gnaws from {name(event.cell)} into {name(event.other)}." in said
    assert jumps


def test_narration_and_marks_give_the_path_that_was_found(show):
    display, maze = show("--solver bfs"), mazeviz.generate(**RECIPE)
    display.press("End")
    frame, path = display.look(), networkx.shortest_path(as_networkx(maze), maze.start, *maze.goals)
    assert f"Solved: a path of {len(path) - 1} moves." in frame.words
    red = {c for c in maze.cells if frame.share(THEME.path, display.middle_of(c, 0.85)) > 0.1}
    assert red == set(path)


def table_entry(frame, title, head):
    """The text in a row of the table that lies under a head."""
    heading = frame.find(head)
    rows = [t.rect for t in frame.texts if t.words == title and t.rect.top > heading.top]
    assert len(rows) == 1
    return min(frame.row(rows[0]), key=lambda text: abs(text.rect.right - heading.right)).words


def test_table_measures_each_maze(show):
    titles = {"mouse:stack": "Mouse with a stack", "prim": "Prim"}
    display = show(f"compare {' '.join(titles)}")
    display.press("End")
    frame = display.look()
    for spec, title in titles.items():
        maze = mazeviz.generate(spec, **RECIPE)
        graph, state = as_networkx(maze), Carving(spec)
        expected = {
            "Dead ends": sum(degree == 1 for _, degree in graph.degree),
            "Junctions": sum(degree > 2 for _, degree in graph.degree),
            "Solution length": networkx.shortest_path_length(graph, maze.start, *maze.goals),
            "Longest path": networkx.diameter(graph),
            "Depth": state.deepest,
            "Largest frontier": state.largest,
        }
        assert {head: int(table_entry(frame, title, head)) for head in expected} == expected


def test_table_of_a_race_has_the_shortest_and_the_cheapest_path(show):
    display = show("compare bfs dijkstra --loops 0.3 --mud 0.3")
    display.press("End")
    frame, maze = display.look(), mazeviz.generate(loops=0.3, mud=0.3, **RECIPE)
    trip = as_networkx(maze).to_directed(), maze.start, *maze.goals
    moves = networkx.shortest_path_length(*trip)
    cost = networkx.shortest_path_length(*trip, weight=lambda _, cell, __: maze.cost(cell))
    assert table_entry(frame, "Breadth-first search", "Path length") == str(moves)
    assert table_entry(frame, "Dijkstra", "Path cost") == str(cost)
    assert table_entry(frame, "Dijkstra", "Outcome") == "solved"
    assert "Moves made" not in frame.words


CARVING_KEYS = {"Carved": "floor", "Waiting (older: fainter)": "waiting"}
SEARCH_KEYS = {"Floor": "floor", "Start": "start", "Goal": "goal", "Explored": "explored"}


@pytest.mark.parametrize("window", ["1280x720", "1024x768"])
@pytest.mark.parametrize(
    ("words", "roles", "absent"),
    [
        ("--step 9", CARVING_KEYS, ["Goal", "Explored"]),
        ("--solver bfs --step 999", SEARCH_KEYS, ["Carved", "Mud: costs 5"]),
        ("--solver bfs --mud 0.3 --step 999", {"Mud: costs 5": "mud"}, ["Dead end"]),
        (
            "--solver backtrack --step 999",
            {"On the path": "path", "Dead end": "dead"},
            ["Waiting (older: fainter)"],
        ),
    ],
)
def test_legend_shows_each_colour_beside_its_name(show, words, roles, absent, window):
    frame = show(words, window=window).look()
    for label, role in roles.items():
        text = frame.find(label)
        swatch = Rect(text.left - 28, text.top, 28, text.height)
        assert frame.share(getattr(THEME, role), swatch) > 0, label
    assert not set(absent) & set(frame.words)


@pytest.mark.parametrize("spec", ["mouse:queue", "prim"])
def test_tree_has_each_cell_at_its_depth(show, spec):
    display, state = show(f"-a {spec}"), Carving(spec)
    display.press("End", "T")
    area, ink = display.tree_area(), ~display.look().matching(THEME.background)
    for depth in range(state.deepest + 1):
        # A rule runs through the deepest nodes, so look just above it.
        y = min(round(area.top + area.height * depth / state.deepest), area.bottom - 2)
        nodes = [area.left + xs.mean() for xs in runs(ink[area.left : area.right, y])]
        labels = {w for x in nodes for w in display.look((x, y)).words if " at depth" in w}
        cells = [cell for cell in state.depths if state.depths[cell] == depth]
        assert labels == {f"{name(cell)} at depth {depth}" for cell in cells}


def test_bias_maps_are_brighter_where_a_wall_is_more_often_open(show):
    display = show("")
    display.press("3", "T")
    frame = display.look()
    assert any(words.startswith("200 of 200 mazes each") for words in frame.words)
    assert len(frame.bias_maps()) == len(MICE)
    for box, spec in zip(frame.bias_maps(), MICE):
        mazes = [mazeviz.generate(spec, size=(COLUMNS, ROWS), seed=SEED + n) for n in range(200)]
        opened = Counter(edge for maze in mazes for edge in map(tuple, maze.passages().tolist()))
        brightness = {}
        for wall in opened:
            row, column = np.mean([divmod(cell, COLUMNS) for cell in wall], axis=0) + 0.5
            x, y = box.left + box.width * column / COLUMNS, box.top + box.height * row / ROWS
            brightness[wall] = int(frame.pixels[int(x), int(y)].sum())
        pairs = combinations(sorted(opened, key=opened.get), 2)
        unlike = [(rare, common) for rare, common in pairs if opened[common] - opened[rare] > 5]
        assert len(unlike) > len(opened)
        assert all(brightness[rare] < brightness[common] for rare, common in unlike)


@pytest.mark.parametrize("spec", ["no-gnaw", "mouse"])
def test_legend_names_the_cells_that_have_no_depth(show, spec):
    display = show(f"-a {spec} --step carved")
    display.press("C", "C")
    words = display.look().words
    assert "Moves from the first cell" in words
    assert ("No way there" in words) == (spec == "no-gnaw")
