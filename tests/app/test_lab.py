"""The Lab's controls, and that its copied command shows the same."""

import csv
from xml.etree import ElementTree

import pytest

import mazeviz
from mazeviz.cli import main
from mazeviz.common.errors import BadInput
from mazeviz.lessons.reading import parse_lesson
from mazeviz.model.recipe import Recipe
from mazeviz.render.paint import Painter


@pytest.fixture
def texts(monkeypatch):
    """All that has been written."""
    seen, text = [], Painter.text

    def noted(p, words, *arguments, **options):
        seen.append(words.replace("\N{NO-BREAK SPACE}", " "))
        return text(p, words, *arguments, **options)

    monkeypatch.setattr(Painter, "text", noted)
    return seen


def lab(open_window, **options):
    app = open_window(recipe=Recipe(size=(8, 6), seed=3), **options)
    app.keys("3")
    app.settle()
    return app


def enlarge(app, name):
    app.drag(app.area(f"chart/{name}").rect.move(12, 12).topleft)
    app.settle()


@pytest.mark.parametrize("kind", ["histograms", "dial"])
def test_an_enlarged_chart_says_what_its_copied_command_prints(open_window, texts, capsys, kind):
    app = lab(open_window)
    app.click(f"kind/{kind}")
    app.settle()
    small = app.area("chart/depth").rect
    enlarge(app, "depth")
    assert app.area("chart/depth").rect.width > 2 * small.width
    assert "moves from the first cell" in texts
    assert main(app.screen.command()) == 0
    sentence = " ".join(capsys.readouterr().out.split("\n\n")[-1].split())
    assert sentence.startswith("Depth: ") and sentence in " ".join(texts)
    app.keys("Escape")
    assert app.area("chart/depth").rect == small


def test_a_point_of_a_sweep_opens_a_maze_with_that_mix(open_window):
    app = lab(open_window)
    app.click("kind/dial")
    app.settle()
    enlarge(app, "dead_end_share")
    points = [area for area in app.ui.areas if area.key == "bar/dead_end_share"]
    app.drag(points[-4].rect.center)
    assert app.session.recipe.algorithm == "growing-tree:stack50+queue50"


def test_the_two_mice_come_back_after_the_dial(open_window):
    app = lab(open_window)
    before = app.screen.plan
    for kind in "dial", "size", "bias", "histograms":
        app.click(f"kind/{kind}")
    assert app.screen.plan == before


def test_it_follows_a_race_and_a_bar_brings_its_solver(open_window, texts):
    app = lab(open_window, specs=["greedy", "wall-follower"])
    assert app.screen.plan.series == ("greedy", "wall-follower:left")
    assert {"Cells explored", "Mazes solved"} <= set(texts)
    _, case, length = app.screen.charts._shown.charts["path_length"].targets[-1]
    solver = app.screen.plan.series[case]
    app.click("bar/path_length")
    assert app.screen.player.plan.solver == solver
    maze = mazeviz.generate(size=(8, 6), seed=app.session.recipe.seed)
    assert mazeviz.solve(maze, solver).moves == length


def test_every_control_has_a_tooltip(open_window):
    app = lab(open_window)
    own = {"preset", "run", "options", "add", "series/0", "kind/dial", "chart/depth", "bar/depth"}
    assert all(app.area(key).tip for key in own)


def test_a_lesson_page_shows_a_sweep(open_window, texts):
    page = '[[page]]\nview = "sweep"\nalgorithm = "growing-tree"\nsize = 6\nruns = 5\n'
    open_window(lesson=parse_lesson(page)).settle()
    assert {"Growing tree", "queue's share of the mix, %", "Dead ends", "Depth"} <= set(texts)
    with pytest.raises(BadInput, match="at most 12,000 cells"):
        parse_lesson(page + 'sweep = "size"\npoints = [10, 200]')


def test_each_row_of_a_swept_race_names_its_own_run(tmp_path):
    words = (
        "stats bfs dfs -a mouse:stack.5+queue.5 --sweep size --points 4,7 --loops .2 --runs 3 -o"
    )
    assert main([*words.split(), str(tmp_path / "runs.csv")]) == 0
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))
    assert len({(row["seed"], row["solver"], row["size"]) for row in rows}) == 12
    for row in rows:
        maze = mazeviz.generate(
            row["algorithm"], size=row["size"], seed=int(row["seed"]), loops=0.2
        )
        assert mazeviz.solve(maze, row["solver"]).moves == int(row["path_length"])


def test_a_key_entry_changes_its_algorithm(open_window):
    app = lab(open_window)
    app.click("series/1")
    app.click("menu/prim")
    assert app.screen.plan.series == ("mouse:stack", "prim")


def test_the_charts_on_show_are_exported(open_window, tmp_path):
    app = lab(open_window)

    def exported(kind, name):
        app.keys("Ctrl+E")
        app.click(f"dialog/{kind}")
        app.frames(2)
        app.type(name)
        return (tmp_path / f"{name}.{kind.lower()}").read_bytes()

    def words_in(svg):
        return {"".join(node.itertext()).strip() for node in ElementTree.fromstring(svg).iter()}

    assert {"Depth", "Junctions", "mazes"} <= words_in(exported("SVG", "all"))
    enlarge(app, "depth")
    assert {"Depth", "Junctions"} & words_in(exported("SVG", "one")) == {"Depth"}
    assert exported("PDF", "one").startswith(b"%PDF")
    assert exported("PNG", "one").startswith(b"\x89PNG")
