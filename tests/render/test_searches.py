"""What the window shows of a search, against a textbook's run on the same maze."""

import re
from itertools import product
from unittest.mock import patch

import numpy as np
import pygame
import pytest

import mazeviz
from mazeviz.cli import main
from mazeviz.render.maze.step_animation import StepAnimation
from mazeviz.render.paint import Painter
from mazeviz.render.sprites import Sprite
from tests import textbook
from tests.app.driver import confine
from tests.cli.test_trace import ways_in
from tests.display import THEME, Display

MAZE = mazeviz.generate("kruskal", size=(7, 5), seed=5, loops=0.5, mud=0.2, ends="corners")
STEP = 13


@pytest.fixture
def show(tmp_path, monkeypatch):
    confine(tmp_path, monkeypatch)
    mazeviz.save(MAZE, "maze.txt")
    displays = []

    def opened(spec, step=STEP, maze="maze.txt --order NESW"):
        displays.append(Display(f"{maze} --solver {spec} --step {step}"))
        return displays[-1]

    yield opened
    for display in displays:
        display.close()


def rows(spec):
    def cost(place):
        return MAZE.cost(MAZE.grid.cell_at(*place))

    return textbook.rows_for(spec, ways_in(MAZE, "NESW"), (0, 0), (6, 4), cost)


def name(place):
    return "{},{}".format(*place)


def drawn_afresh(display):
    """The texts on each cell, and the neighbour that each cell's arrow points to."""
    texts, arrows, pane = {}, {}, display.panes.panes[0]
    text, stamps = Painter.text, Painter.stamps

    def place(p, x, y):
        at = pane.local((x, y)) if p.surface is display.ui.p.surface else (x, y)
        cell = pane.view.cell_at(at)
        return MAZE.grid.place(cell) if cell >= 0 else None

    def note_text(p, words, at, *rest, **options):
        texts.setdefault(place(p, *at), []).append(words)
        return text(p, words, at, *rest, **options)

    def note_stamps(p, image, xs, ys):
        if isinstance(image, Sprite) and len(outline := image.parts[0][0]) == 7:
            dx, dy = outline[3] * pane.view.cell / 2
            arrows.update(
                {place(p, x - dx, y - dy): place(p, x + dx, y + dy) for x, y in zip(xs, ys)}
            )
        stamps(p, image, xs, ys)

    pane._painted, pane._tones._key = (), ()
    with patch.object(Painter, "text", note_text), patch.object(Painter, "stamps", note_stamps):
        display.look()
    return texts, arrows


@pytest.mark.parametrize("spec", ["bfs", "dfs", "dijkstra", "a-star"])
def test_each_explored_cell_has_its_number_and_an_arrow_to_its_parent(show, spec):
    expected = rows(spec)[:STEP]
    texts, arrows = drawn_afresh(show(spec, len(expected)))
    for visit, (_, cell, parent, _, _, numbers) in enumerate(expected[1:], 2):
        sums = [f"{numbers[0]} + {numbers[1]}"] if spec == "a-star" else []
        assert texts[cell] == [str(numbers[-1] if numbers else visit), *sums]
        assert arrows[cell] == parent
    assert arrows.keys() == {row[1] for row in expected[1:]} | set(expected[-1][4]) - {(0, 0)}


def test_a_waiting_cell_has_the_f_with_which_it_leaves(show):
    texts, arrows = drawn_afresh(show("a-star"))
    _, cell, parent, _, _, (g, h, f) = rows("a-star")[STEP]
    assert (texts[cell], arrows[cell]) == ([str(f), f"{g} + {h}", "1"], parent)


def test_pointing_at_a_cell_tells_what_is_known(show):
    display = show("a-star")
    _, cell, parent, _, _, (g, h, f) = rows("a-star")[5]
    words = display.look(display.point_of(MAZE.grid.cell_at(*cell))).words
    assert {f"{name(cell)} was visit number 6", f"g = {g}, h = {h}, f = {f}"} <= set(words)
    assert f"Reached from {name(parent)}" in words
    assert "6,4 has not been reached" in display.look(display.point_of(34)).words


def test_small_cells_have_contours_in_place_of_numbers(show):
    maze = mazeviz.generate(size=(70, 50), seed=1, loops=1, ends="corners")
    mazeviz.save(maze, "field.txt")
    display = show("bfs", 3000, "field.txt")
    frame = display.look()
    (band,) = [int(found[1]) for w in frame.words if (found := re.match(r"A band is (\d+) m", w))]
    shades = {}
    for column, row in product(range(2, 40), range(2, 30)):
        x, y = display.point_of(maze.grid.cell_at(column, row))
        shades.setdefault((column + row) % band, set()).add(int(frame.pixels[int(x), int(y)].sum()))
    assert all(len(each) == 1 for each in shades.values())
    lightness = [shades[moves].pop() for moves in range(band)]
    assert lightness == sorted(lightness, reverse=True) and lightness[0] > lightness[-1] + 100


def test_a_search_draws_no_jump(show):
    display = show("bfs")
    assert display.scene.jumped
    with patch.object(StepAnimation, "_jump") as jump:
        assert "Jump" not in display.look().words
    assert not jump.called


def test_the_tree_is_the_searchs_own_so_far(show):
    display, expected = show("dfs"), rows("dfs")
    display.press("T")
    picture = display.panes.trees[0]
    places = [MAZE.grid.place(cell) for cell in picture.tree.cells.tolist()]
    parents = {places[node]: places[up] for node, up in enumerate(picture.tree.parents)}
    assert parents == {row[1]: row[2] or row[1] for row in expected}
    assert {places[node] for node in picture._shown} == {row[1] for row in expected[:STEP]}


def test_the_variables_name_cells_and_light_them(show):
    display = show("a-star")
    display.press("K")
    _, cell, parent, _, frontier, _ = rows("a-star")[STEP - 1]
    frame = display.look()
    line = [text.words.strip() for text in frame.row(frame.find("parent "))]
    assert line[line.index("parent") :][:4] == ["parent", name(parent), "cell", name(cell)]
    line = [text.words for text in frame.row(frame.find("frontier  ")) if text.words.strip()]
    first = line.index("frontier  ") + 1
    assert line[first : first + 3] == [f"{len(frontier)} entries", *map(name, frontier[:2])]
    square = display.middle_of(MAZE.grid.cell_at(*parent), 1.1)
    lit = display.look(display.area(f"cell/{MAZE.grid.cell_at(*parent)}").rect.center)
    assert lit.share(THEME.touched, square) > 0.05 > frame.share(THEME.touched, square)


def test_the_trace_panel_follows_the_playhead(show):
    display = show("bfs")
    display.press("Shift+K", "Left")
    frame = display.look()
    for step, (_, cell, _, added, frontier, (moves,)) in enumerate(rows("bfs")[: STEP - 1], 1):
        row = display.area(f"trace/{step}").rect
        texts = [text.words for text in frame.row(row) if text.rect.left >= row.left]
        lists = [" ".join(map(name, cells)) for cells in (added, frontier)]
        assert texts == [str(step), name(cell), str(moves), *lists]
    assert f"trace/{STEP}" not in [area.key for area in display.ui.areas]
    display.click("trace/4")
    assert display.screen.player.step == 4


def test_a_still_has_the_numbers_as_text(show, tmp_path):
    assert main(f"make maze.txt --order NESW --solver a-star --step {STEP} -o a.svg".split()) == 0
    svg = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert all(f">{g} + {h}<" in svg for *_, (g, h, _) in rows("a-star")[1:STEP])


def test_stepping_paints_what_a_fresh_picture_has(show):
    display = show("a-star", 1)
    for _ in rows("a-star"):
        display.press("Right")
        area = display.panes.panes[0].rect
        stepped = pygame.surfarray.array3d(display.ui.p.surface.subsurface(area))
        drawn_afresh(display)
        assert np.array_equal(
            stepped, pygame.surfarray.array3d(display.ui.p.surface.subsurface(area))
        )
