"""The controls for colours and walls, and exporting what is on screen."""

from xml.etree import ElementTree

import networkx
import pytest

from tests.support import as_networkx


def choose(app, key, value):
    app.click(key)
    app.ui.menu.pick(value)
    app.keys("Escape")
    app.frames(2)
    app.settle()


def exported(app, name, **values):
    app.keys("Ctrl+E")
    app.ui.dialog.values |= values
    app.keys("Return")
    app.type(name)
    app.until(lambda: app.said.startswith("Wrote"))


def test_a_click_moves_the_origin_and_the_command_keeps_it(open_window):
    app = open_window(step="end", paused=True)
    app.settle()
    app.click("options")
    for key, value in ("colour", "distance"), ("palette", "ocean"), ("walls", "thin"):
        choose(app, key, value)
    maze = app.screen.player.maze
    app.drag(app.point_of(maze.grid.cell_at(3, 2)))
    app.settle()
    (survey,) = app.panes.look(app.ui.p, app.screen.player.scenes()).surveys
    moves = networkx.shortest_path_length(as_networkx(maze), maze.grid.cell_at(3, 2))
    assert dict(enumerate(survey.values.tolist())) == moves
    command = " ".join(app.screen.command())
    assert "--colour distance --origin 3,2 --palette ocean --walls thin" in command
    app.click("origin")
    assert "--origin" not in app.screen.command()


def test_edit_can_colour_the_regions_of_what_is_drawn(open_window):
    app = open_window()
    app.keys("5")
    app.settle()
    app.keys("Delete")
    app.click("options")
    choose(app, "colour", "region")
    (survey,) = app.panes.look(app.ui.p, app.screen.player.scenes()).surveys
    assert (survey.maze.doors is app.session.maze.doors, survey.most) == (True, 0)


@pytest.mark.parametrize("specs", [(), ("prim", "kruskal"), ("bfs", "dfs")])
def test_export_offers_the_step_on_show(open_window, tmp_path, specs):
    app = open_window(specs=specs, step=17, paused=True)
    app.settle()
    exported(app, "a.svg", format=".svg")
    assert "Step 17" in [element.text for element in ElementTree.parse(tmp_path / "a.svg").iter()]


def test_export_offers_the_finished_maze_midway_too(open_window, tmp_path):
    app = open_window(step=17, paused=True)
    app.settle()
    exported(app, "a.svg", format=".svg", moment="finished", colours="plain", sheet="a4")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert root.get("width") == "841.89pt"
    assert not [element for element in root.iter() if element.tag.endswith("text")]


def test_a_step_past_the_end_is_named(open_window):
    app = open_window(step=99_999, paused=True)
    app.settle()
    last = app.screen.player.last
    assert app.said.startswith(f"Step 99,999 is past the end: the last step is {last:,}")
