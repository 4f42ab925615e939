"""A control shows the truth about the maze, or is greyed out with its reason."""

import networkx
import pytest

from mazeviz.files.saved import saved_text
from mazeviz.model.recipe import Recipe, size_for
from mazeviz.render.paint import Painter
from tests.support import as_networkx


@pytest.fixture
def words(monkeypatch):
    """Returns the function that lists the words of a frame, in the order of drawing."""
    drawn, text = [], Painter.text

    def note(p, words, *arguments, **options):
        drawn.append(words)
        return text(p, words, *arguments, **options)

    def of(app):
        app.until(lambda: app.screen.player.verdict)
        app.keys("0")  # after input, every panel is drawn afresh
        drawn.clear()
        app.post_key("0")
        app.frames()
        return list(drawn)

    monkeypatch.setattr(Painter, "text", note)
    return of


def after(label, words):
    return words[words.index(label) + 1]


def drawn_field(app):
    app.keys("5")
    app.settle()
    app.click("empty")
    app.click("tool/mud")
    app.drag(app.point_of(13), app.point_of(18))
    app.drag(app.point_of(0), app.point_of(40))


@pytest.mark.parametrize("keys", ["1", "2XX"])
def test_the_controls_describe_a_drawn_field(open_window, words, keys):
    drawn_field(app := open_window())
    app.keys(*keys)
    app.click("options")
    shown = words(app)
    loops = len(networkx.cycle_basis(as_networkx(app.session.maze)))
    assert after("Mud", shown) == "6.25 %"  # 6 of 96 cells
    assert after("Loops", shown) == f"{100 * loops / 96:.3g} %"
    assert "As drawn" in shown
    app.click("colour")
    assert set(app.ui.menu.refused) == {"order", "depth"}


def test_the_controls_follow_an_undo(open_window, words):
    drawn_field(app := open_window())
    app.keys("1", "Ctrl+,", "U", "E")
    shown = words(app)
    assert (after("Mud", shown), after("Start and goal", shown)) == ("10.4 %", "Edges")
    assert app.session.maze.mud.sum() == 10
    app.keys("Ctrl+Z", "Ctrl+Z")
    shown = words(app)
    assert (after("Mud", shown), after("Start and goal", shown)) == ("6.25 %", "As drawn")


@pytest.mark.parametrize("key", ["ends", "loops", "mud", "solver", "colour"])
def test_what_an_endless_maze_lacks_is_refused_with_the_reason(open_window, key):
    app = open_window(recipe=(recipe := Recipe("eller", seed=1, endless=True)))
    app.click("options")
    app.click(key)
    assert (app.ui.menu, app.session.recipe) == (None, recipe)
    assert app.said.startswith("An endless maze")


@pytest.mark.parametrize("size", [(200, 3), (4, 90)])
def test_a_field_grows_for_a_word_in_each_direction_and_shrinks_in_none(open_window, size):
    app = open_window(recipe=Recipe(size=size, seed=1))
    app.keys("Ctrl+,")
    app.click("shape")
    app.click("menu/word")
    app.keys("Return")
    (columns, rows), (least_columns, least_rows) = app.session.recipe.size, size_for("HELLO")
    assert (columns, rows) == (max(size[0], least_columns), max(size[1], least_rows))


@pytest.mark.parametrize("key", ["E", "L", "Shift+L", "U"])
def test_a_worker_changes_a_large_edited_maze_while_frames_go_on(open_window, monkeypatch, key):
    app = open_window()
    app.settle()
    editor = app.session.edit(app.screen.player.maze)
    before = editor.maze
    app.screen.restart()
    app.settle()
    app.keys(key)
    changed_here = saved_text(editor.maze)
    editor.undo()
    app.screen.restart()
    app.settle()
    monkeypatch.setattr("mazeviz.editing.editor.CHANGED_HERE", 10)
    app.window.actions()[{"E": "ends", "L": "loops", "Shift+L": "braid", "U": "mud"}[key]].run()
    assert app.window.tabs.waiting.waiting_for == "Changing the maze"
    assert editor.maze.doors is before.doors
    app.settle()
    assert saved_text(editor.maze) == changed_here != saved_text(before)
    assert app.screen.player.plan.maze is editor.maze
    assert len(editor.done) == 1
