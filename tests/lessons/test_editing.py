"""Pages are written as they are read, and editing keeps what was typed by hand."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest

import mazeviz
from mazeviz import BadInput
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.common.options import options_of
from mazeviz.lessons.editor import LessonEditor
from mazeviz.lessons.reading import parse_lesson, read_lesson, shipped_lessons
from mazeviz.lessons.writing import page_of_run, page_of_study
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import SolvePlan, comparison, single
from mazeviz.playback.view import View
from mazeviz.running.catalogue import checked

BY_HAND = '''# For Tuesday.
title = "Mine"  # short

[[page]]
title = "One"   # keep this
Color = "depth"
maze = """
#####
#S.G#
#####"""
# About two.
[[ page ]]
title = "Two"
text = """
[[page]]
is not a header here"""

[defaults]
size = "5x4"  # small
solver = "bfs"

# About three.
[[page]]
title = "Three"
'''


def written(page, into=None):
    editor = LessonEditor(into)
    editor.add(page)
    return parse_lesson(editor.lesson.text).pages[-1]


def titles(editor):
    return [page.title for page in editor.lesson.pages]


def same_maze(one, other):
    planes = all(np.array_equal(getattr(one, n), getattr(other, n)) for n in ("doors", "floor"))
    ends = (one.start, one.goals, one.gaps) == (other.start, other.goals, other.gaps)
    return planes and ends and np.array_equal(one.costs, other.costs)


@pytest.mark.parametrize("name", shipped_lessons())
def test_each_shipped_page_is_the_same_once_written(name):
    for page in shipped_lessons()[name].pages:
        again = written(page, into=parse_lesson(BY_HAND))
        assert (again.view, again.title, again.text) == (page.view, page.title, page.text)
        assert (again.plan.specs, again.study) == (page.plan.specs, page.study)
        if page.plan.maze:
            assert same_maze(again.plan.maze, page.plan.maze)
        elif not page.study:
            assert again.plan == page.plan


def test_every_option_can_be_kept_or_is_known_not_to_be():
    tables = Recipe, View, StudyPlan
    lacking = {name for t in tables for name, each in options_of(t).items() if not each.lesson_key}
    assert lacking == {"mask", "endless", "theme", "recipe", "series", "solver", "bias"}


def test_an_unusual_run_is_kept_whole():
    recipe = Recipe("mouse:queue", (9, 7), 0, "square", 0.1, 0.5, 0.2, "inside", (1, 2), (3, 4))
    recipe = replace(recipe, order="WSEN", first=(2, 2), switches=((5, "stack"), (9, "random")))
    view = View("distance", (1, 1), "ocean", "thick", speed=math.inf, step=7, show="code")
    page, remark = page_of_run(single(checked(recipe), "a-star"), view, None)
    assert (written(page), remark) == (page, "")
    assert page.view == replace(view, stop="end", paused=True)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_a_given_maze_of_any_shape_is_kept(shape):
    maze = mazeviz.generate(size=6, seed=2, shape=shape, mud=0.3, loops=0.1)
    plan = comparison(["bfs", "backtrack"], Recipe(seed=77), maze)
    again = written(page_of_run(plan, View(step=3), maze)[0]).plan
    assert same_maze(again.maze, maze)
    assert (again.solvers, again.recipe.seed) == (plan.solvers, 77)


@pytest.mark.parametrize(
    "fields",
    [
        {"solver": "a-star", "runs": 7},
        {"series": ("prim",), "bias": True},
        {"series": ("bfs",), "recipe": Recipe("prim", (8, 8), 3)},
        {"sweep": "dial", "points": (0, 40)},
        {"sweep": "size", "series": ("bfs", "a-star"), "measures": ("explored",)},
    ],
)
def test_a_study_is_kept(fields):
    study = StudyPlan(**{"recipe": Recipe(seed=5)} | fields)
    again = written(page_of_study(study)).study
    for name in "recipes", "solvers", "keys", "runs", "bias", "titles":
        assert getattr(again, name) == getattr(study, name)


def test_a_students_generator_leaves_its_maze_and_a_students_solver_is_refused(tmp_path):
    (tmp_path / "mine.py").write_text("def generate(grid, rng):\n    yield\n")
    name = str(tmp_path / "mine.py")
    maze = replace(mazeviz.generate(size=5, seed=1), recipe=Recipe(name))
    view = View(step=maze.history.steps + 2)
    page, remark = page_of_run(single(Recipe(name), "bfs"), view, maze)
    editor = LessonEditor()
    editor.add(page)
    assert "mine" not in editor.lesson.text
    assert (page.view.step, "finished maze" in remark) == (2, True)
    with pytest.raises(BadInput, match="never runs"):
        page_of_run(SolvePlan.of(maze, (name,)), View(), maze)


def test_comments_stay_with_their_pages():
    editor = LessonEditor(parse_lesson(BY_HAND))
    editor.set_view(colour="distance")
    editor.write("title", "First")
    editor.number = 2
    editor.move(0)
    editor.name("title", "Ours")
    text = editor.lesson.text
    assert titles(editor) == ["Three", "First", "Two"]
    for kept in (
        '# For Tuesday.\ntitle = "Ours"  # short\n',
        'size = "5x4"  # small\n',
        '# About three.\n[[page]]\ntitle = "Three"\n',
        'title = "First"   # keep this\nColor = "distance"\n',
    ):
        assert kept in text
    assert text.count("# About two.") == 1
    assert '# About two.\n[[ page ]]\ntitle = "Two"' in text


def test_pages_in_an_inline_list_can_be_edited():
    editor = LessonEditor(parse_lesson('page = [{title = "a"}, {title = "b", size = 3}]'))
    editor.move(1)
    assert titles(editor) == ["b", "a"]


@pytest.mark.parametrize("text", ['"""', "'''\\", "a\n\n[[page]]\n# b\n", "Ж<&\t\x1b\u2028 ", "\r"])
def test_any_text_stays_text(text):
    editor = LessonEditor(parse_lesson(BY_HAND))
    for number in range(3):
        editor.number = number
        editor.write("text", text)
    editor.duplicate()
    assert [page.text for page in editor.lesson.pages] == [text] * 4


def test_random_changes_follow_a_plain_list_and_can_all_be_undone():
    rng, editor = random.Random(1), LessonEditor(parse_lesson(BY_HAND))
    model, page = titles(editor), editor.lesson.pages[2]
    for count in range(60):
        at = editor.number = rng.randrange(len(model))
        match rng.choice(["move", "duplicate", "add", "retake"] + ["delete"] * 2 * (at > 0)):
            case "move":
                editor.move(to := rng.randrange(len(model)))
                model.insert(to, model.pop(at))
            case "duplicate":
                editor.duplicate()
                model.insert(at, model[at])
            case "add":
                editor.add(replace(page, title=str(count)))
                model.append(str(count))
            case "retake":
                editor.retake(page)
                assert editor.lesson.pages[at].plan == page.plan
            case "delete":
                editor.delete()
                del model[at]
        assert titles(editor) == model
    for _ in range(60):
        editor.undo()
    assert (editor.lesson.text, editor.unsaved) == (BY_HAND, False)
    for _ in range(60):
        editor.redo()
    assert titles(editor) == model


@pytest.fixture
def naming(tmp_path):
    """Reads a lesson, in a folder of its own, whose page names a maze file."""
    (tmp_path / "lesson/mazes").mkdir(parents=True)

    def read(name):
        (tmp_path / "lesson/a.toml").write_text(f"[[page]]\nmaze = '{name}'  # ours\n")
        return read_lesson(tmp_path / "lesson/a.toml")

    return read


@pytest.mark.parametrize("name", ["field.json", "1.png", "s.txt", "mazes/my field.txt"])
def test_a_page_names_a_maze_file_and_saving_takes_it_in(tmp_path, naming, name):
    mazeviz.save(maze := mazeviz.generate(size=5, seed=1), tmp_path / "lesson" / name)
    LessonEditor(naming(name)).save(tmp_path / "mailed.toml")
    assert same_maze(read_lesson(tmp_path / "mailed.toml").pages[0].plan.maze, maze)
    assert "# ours" in (tmp_path / "mailed.toml").read_text()


@pytest.mark.parametrize("name", ["../out.json", "..\\out.json", "{}/out.json", "link.json"])
def test_no_maze_file_is_read_outside_the_folder(tmp_path, naming, name):
    mazeviz.save(mazeviz.generate(size=3), tmp_path / "out.json")
    if name == "link.json":
        try:
            (tmp_path / "lesson" / name).symlink_to(tmp_path / "out.json")
        except OSError:
            pytest.skip("links cannot be made here")
    with pytest.raises(BadInput, match=r"page 1, key 'maze': .*in the lesson's folder"):
        naming(name.format(tmp_path))


def test_a_missing_maze_file_is_named(naming):
    with pytest.raises(BadInput, match=r"field\.json: cannot read it"):
        naming("field.json")
