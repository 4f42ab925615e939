"""Frame rates in every screen, algorithm, shape, theme and colouring, and at awkward moments."""

import math
import random

from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.model.recipe import Recipe
from tests.benchmarks.stopwatch import Timed, during
from tests.benchmarks.timing import apart, row

FOUR = ["mouse:stack", "mouse:queue", "growing-tree:stack", "growing-tree:queue"]


def playing(window):
    yield from during(3)


def to_the_end(window):
    while not window.screen.player.finished:
        yield
    yield from during(0.5)


def until_carved(window):
    player, speed = window.screen.player, window.screen.player.speed
    player.speed = math.inf
    while player.landmark("carved") is None:
        yield
    player.speed = speed
    player.seek(player.landmark("carved"))
    player.play()


def solving(window):
    yield from until_carved(window)
    yield from during(2)


def roaming(window):
    """Zoom in and out by the wheel, panning all the while."""
    yield from during(1.5)
    screen = window.screen
    for frame in range(360):
        pane = screen.mazes.panes.panes[0]
        if frame % 6 == 0:
            screen.mazes._zoom_at(pane.rect.center, 1 if frame // 90 % 2 == 0 else -1)
        screen.mazes.panes.camera.pan(pane.view, 9 * math.cos(frame / 20), 9 * math.sin(frame / 20))
        yield


def hitches(window):
    """The end of carving, recolouring, a late frontier switch, resizing, and a new large maze."""
    yield from until_carved(window)
    window.screen.player.seek(window.screen.player.step * 9 // 10)
    for action in "colour", "colour", "colour", "flip", "resize", "resize", "new":
        if action == "resize":
            window.window.size = (1920, 1080) if window.window.size[0] < 1920 else (1800, 1000)
        else:
            window.act(action)
        yield from during(1.5)


def on_tab(name):
    def script(window):
        window.act(name)
        yield from during(4)

    return script


def editing(window):
    """Open a wall, wait for the solver's answer, and do so again."""
    window.act("edit")
    edit = window.screen
    for _ in range(3):
        while not (edit.maze and edit.player.scenes()[0].result):
            yield
        editor = window.session.edit(edit.maze)
        cell = random.randrange(editor.maze.grid.size // 4, editor.maze.grid.size // 2)
        for side in range(editor.maze.grid.sides):
            editor.set_wall(cell, side, opened=not editor.is_open(cell, side))
        yield from during(0.1)


def changing_all(window):
    """Change the ends, loops, braid and mud of an edited maze."""
    yield from until_carved(window)
    window.session.edit(window.screen.player.maze)
    window.screen.restart()
    for action in "ends", "loops", "braid", "mud":
        window.act(action)
        while window.tabs.waiting:
            yield
        yield from during(1)


def walking(window):
    window.act("walk")
    while window.screen.walker is None:
        yield
    for _ in range(120):
        window.act(random.choice(["north", "east", "south", "west"]))
        yield


def studying(window):
    window.act("lab")
    yield from during(20)


def dragging(window):
    """Frames per move of the goal, until the solver's answer is up to date again."""
    window.act("edit")
    yield from during(1)
    edit, lags = window.screen, []
    editor = window.session.edit(edit.maze)
    window.reset()
    for _ in range(60):
        editor.move_goal(0, random.randrange(editor.maze.grid.size))
        lags.append(1)
        yield
        while not (edit.previewed_path or edit.player.scenes()[0].result):
            lags[-1] += 1
            yield
    row("  frames until the new path shows", f"{sum(lags) / len(lags):.1f}")


def whole_runs():
    fast = {"speed": math.inf}
    six = [*FOUR, "prim", "kruskal"]
    for label, recipe, launch in (
        ("30x20", {}, {}),
        ("four panes of 200x200", {"size": 200}, {"specs": FOUR}),
        ("six panes of 300x300", {"size": 300}, {"specs": six}),
        ("100,000 hexagons", {"shape": "hex", "size": 316}, {}),
        ("1000x1000", {"size": 1000}, {}),
        ("1000x1000 at 3840x2160", {"size": 1000}, {"window": (3840, 2160)}),
        ("2000x2000", {"size": 2000}, {}),
    ):
        yield f"whole run, {label}", to_the_end, recipe, fast | launch


def cases():
    yield from whole_runs()
    fast = {"speed": math.inf}
    for name in GENERATORS:
        yield f"{name} 1000x1000, max", playing, {"algorithm": name, "size": 1000}, fast
    for name in SOLVERS:
        yield (
            f"{name} 300x300",
            solving,
            {"size": 300, "loops": 0.02},
            {"solver": name, "speed": 10_000},
        )
    for size in 10, 50, 100, 300:
        yield f"mouse {size}x{size}", playing, {"size": size}, {"speed": size**2 / 4}
    yield "flood-fill 40x40", solving, {"size": 40}, {"solver": "flood-fill", "speed": 100}
    for theme, colouring in ("light", "order"), ("contrast", "depth"):
        yield (
            f"{theme}, {colouring}, 1000x1000",
            playing,
            {"size": 1000},
            {"theme": theme, "colour": colouring, **fast},
        )
    for shape, size, large in (
        ("square", 316, 1000),
        ("hex", 316, 1000),
        ("triangle", (420, 240), 1000),
        ("circle", 180, 560),
    ):
        yield (
            f"{shape} 100,000, zoom and pan",
            roaming,
            {"shape": shape, "size": size},
            {"speed": 10_000},
        )
        yield (
            f"{shape} 1,000,000, kruskal",
            playing,
            {"shape": shape, "size": large, "algorithm": "kruskal"},
            fast,
        )
        yield (
            f"{shape} 50, prim",
            playing,
            {"shape": shape, "size": 50, "algorithm": "prim"},
            {"speed": 500},
        )
    yield "square 1,000,000, zoom and pan", roaming, {"size": 1000}, {"speed": 100_000}
    for size, speed in (30, 60), (200, 10_000), (1000, math.inf):
        yield (
            f"compare four {size}x{size}",
            playing,
            {"size": size},
            {"specs": FOUR, "speed": speed},
        )
    yield "endless eller", playing, {"algorithm": "eller", "endless": True}, fast
    for tab in "lab", "lessons", "edit", "walk":
        yield f"{tab} 30x30", on_tab(tab), {"size": 30}, {}
    yield "lab 1000x1000", studying, {"size": 1000}, {}
    for shape in "square", "hex":
        for name, script in ("edit", editing), ("walk", walking), ("awkward moments", hitches):
            recipe = {"size": 1000, "shape": shape}
            yield f"{name}, {shape} 1000x1000", script, recipe, {"speed": 1000}
    yield "changes to an edited 1000x1000", changing_all, {"size": 1000}, {"speed": 1000}
    race = {"specs": ["bfs", "dfs", "a-star", "backtrack"], "speed": math.inf}
    yield "a race of four, 1000x1000", to_the_end, {"size": 1000}, race
    yield "edit 100x100, moving the goal", dragging, {"size": 100}, {"solver": "bfs"}


def _one(number):
    _, script, recipe, launch = list(cases())[number]
    window = Timed(script, recipe=Recipe(**recipe), **launch)
    assert window.run() == 0
    return *window.summary(), f"{window.peak_megabytes:.0f} MB"


def run(only=""):
    for number, (label, *_) in enumerate(cases()):
        if only in label:
            row(label, *apart(_one, number))
