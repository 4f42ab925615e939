"""The Lab's words, against made-up results whose truth is known, and against real mazes."""

import re

import numpy as np
import pytest

import mazeviz
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.analysis.measures import Measures
from mazeviz.analysis.studies.effort import effort
from mazeviz.analysis.studies.sampling import STUDIED, MeasuredMaze
from mazeviz.analysis.studies.study import Results, Study
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.analysis.studies.summary import student_t, summarise_trials
from mazeviz.model.recipe import Recipe
from mazeviz.playback.scene import Scene
from mazeviz.words.answers import TOO_FEW, answer
from mazeviz.words.narration import figures
from tests.analysis.test_study import finished
from tests.recording.test_seeking import recorded

MICE = StudyPlan(Recipe(seed=1))


def made_up(cases, count, rng, **shifts):
    """Every measure is 100 give or take 10, plus any shift for each case."""
    table = rng.normal(100, 10, (cases, count, len(STUDIED)))
    for key, shift in shifts.items():
        table[:, :, list(STUDIED).index(key)] += np.reshape(shift, (cases, 1))
    return Results(
        [MICE.recipe] * cases, count, [[MeasuredMaze(1, Measures(loops=0))]] * cases, table, []
    )


@pytest.mark.parametrize(
    ("freedom", "risk", "published"),
    [
        (1, 0.05, 12.706),
        (2, 0.01, 9.925),
        (19, 0.001, 3.883),
        (20, 0.002, 3.552),
        (60, 0.001, 3.46),
    ],
)
def test_t_is_that_of_the_printed_tables(freedom, risk, published):
    assert student_t(freedom, risk) == pytest.approx(published, abs=6e-4)


def test_a_share_of_successes_has_wilsons_interval():
    assert summarise_trials([1] * 81 + [0] * 182)[2:4] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert summarise_trials([0] * 20)[2:4] == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("series", [("prim", "kruskal"), ("prim", "kruskal", "wilson", "eller")])
def test_chance_alone_is_called_a_difference_about_once_in_twenty_studies(series):
    rng, plan = np.random.default_rng(1), StudyPlan(series=series)
    tags = [answer(plan, made_up(len(series), 25, rng)).tags for _ in range(400)]
    assert 0.02 < np.mean([set(each.values()) != {"no clear gap"} for each in tags]) < 0.075


def test_it_names_what_differs_by_how_much_and_what_does_not():
    shifts = {"depth": (0, 200), "junctions": (20, 0), "steps": (2, 0), "explored": (50, 0)}
    results = made_up(2, 20_000, np.random.default_rng(1), **shifts)
    results.table[:, :, list(STUDIED).index("dead_ends")] = 7
    summary = re.sub(r"\(\S+ cells explored.*\)", "(…)", answer(MICE, results).summary)
    assert summary == (
        "Higher for Mouse with a queue than for Mouse with a stack: depth (3.0 times). "
        "Higher for Mouse with a stack than for Mouse with a queue: junctions (+20 %). "
        "Different by under 5 %: steps. "
        "No clear difference: straight share, solution length, longest path, largest frontier. "
        "The same in every maze: dead ends. "
        "Mouse with a queue makes easier mazes than Mouse with a stack (…)."
    )


def test_a_few_mazes_prove_nothing():
    results = made_up(2, 19, np.random.default_rng(1), depth=(0, 500))
    assert answer(MICE, results).summary == TOO_FEW


@pytest.mark.parametrize(
    ("shifts", "course"),
    [
        ((0, 50, 20), "rises from .* with a stack to .* at 40 % queue, then falls to .* a queue"),
        ((50, 0, 20), "falls from .* at 40 % queue, then rises to"),
        ((0, 20, 50), r"rises from \S+ with a stack to \S+ with a queue\.$"),
        ((50, 0, 0), r"falls from \S+ with a stack to \S+ with a queue\.$"),
        ((0, 0, 0), "shows no clear change"),
    ],
)
def test_a_sweep_is_told_as_it_goes(shifts, course):
    plan = StudyPlan(series=["mouse"], sweep="dial", points="0,40,100", measures="depth")
    results = made_up(3, 100, np.random.default_rng(1), depth=shifts)
    assert re.match(f"Depth: Mouse {course}", answer(plan, results).summary)


def test_the_figures_in_a_sentence_are_those_of_the_mazes():
    plan = StudyPlan(Recipe(size=12, seed=7), runs=60, measures="depth")
    words = answer(plan, finished(Study(plan, 1)).results).summary
    high, low, factor, least, most = map(float, re.findall(r"\d+(?:\.\d)?", words))
    stack, queue = np.array(
        [
            [mazeviz.measure(mazeviz.generate(spec, size=12, seed=s)).depth for s in range(7, 67)]
            for spec in plan.series
        ]
    )
    assert "with a stack against" in words
    true = stack.mean(), queue.mean(), stack.mean() / queue.mean()
    assert (high, low, factor) == pytest.approx(true, abs=0.051)
    # A bootstrap of the mean gap, at the confidence that nine measures leave for each.
    means = np.random.default_rng(1).choice(stack - queue, (40_000, 60)).mean(axis=1)
    assert (least, most) == pytest.approx(np.quantile(means, [0.025 / 9, 1 - 0.025 / 9]), abs=0.8)


def test_a_race_compares_only_the_mazes_that_both_solved():
    recipe = {"size": 8, "loops": 0.1, "ends": "inside"}
    plan = StudyPlan(Recipe(seed=1, **recipe), ["bfs", "wall-follower"], runs=100)
    found = answer(plan, finished(Study(plan, 1)).results)
    mazes = [mazeviz.generate(seed=seed, **recipe) for seed in range(1, 101)]
    solved = [maze for maze in mazes if mazeviz.solve(maze, "wall-follower").path]
    shortest = np.mean([maze.distances(maze.start)[maze.goals[0]] for maze in solved])
    assert f"in the {len(solved)} mazes that gave both" in found.sentences["path_length"]
    assert f"against {round(shortest, 1):g} for Breadth-first" in found.sentences["path_length"]
    assert f"against {len(solved)}.0 % for Wall follower" in found.sentences["solved"]


@pytest.mark.parametrize("loops", [0, 0.2])
@pytest.mark.parametrize("solver", SOLVERS)
def test_effort_is_what_the_window_counts(solver, loops):
    for seed in range(4):
        run = recorded(solver, seed=seed, loops=loops, mud=0.2)
        shown = {figure.label: figure.value for figure in figures(Scene(run, (run.steps, 0)))}
        counted = {STUDIED[key].title: value for key, value in effort(run.maze, solver).items()}
        if counted.pop("Mazes solved"):
            assert counted.items() <= shown.items()
        else:
            assert shown["Path length"] is None and not any(counted.values())


def test_a_race_that_nobody_finishes_says_so():
    results = made_up(2, 30, np.random.default_rng(1))
    results.table[:, :, list(STUDIED).index("solved")] = 0
    assert answer(StudyPlan(series=["bfs", "dfs"]), results).summary.startswith("No solver found")
