"""Choosing trace questions: all different, about equally long, and each with its telling moment."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import count as upward
from itertools import pairwise, permutations, product
from operator import attrgetter
from typing import Any, NamedTuple

from mazeviz.analysis.trace_table import ARRIVING, TraceRow, recorded, rows_of
from mazeviz.common.errors import BadInput
from mazeviz.export.sheets.class_set import Candidate, choose_alike
from mazeviz.model import events as ev
from mazeviz.model.maze import Maze, counted
from mazeviz.model.recipe import Recipe, order_refusal
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import COMPASS
from mazeviz.playback.plan import CarvePlan, Plan, SolvePlan
from mazeviz.running.catalogue import Spec, checked, parse_spec
from mazeviz.words.exam_rules import RULES

# What one page has room for
LONGEST_SIDE = 8
MOST_ROWS = 25
MOST_WAITING, MOST_RANKED = 16, 9
FEWEST_ROWS = 8
# A fixed order leaves only one question for each first cell, so the empty grids vary too.
CARVING_SIZES = ((4, 4), (5, 3), (3, 5), (6, 3), (3, 6))
# Kruskal follows no order, so its mazes stay varied while the solver's order is fixed.
SOLVING_DEFAULTS = {"algorithm": "kruskal", "size": (5, 4), "loops": 0.2}
USUAL_MUD = 0.25
TRIES_EACH = 60


class ExamQuestion(NamedTuple):
    spec: Spec
    plan: Plan  # it shows the answer in the window
    maze: Maze  # the one to solve, or the one that is carved
    rows: list[TraceRow]
    path: list[int]


@dataclass(frozen=True)
class Exam:
    """What a teacher asks for. `given` are the fields of a recipe; the others suit a sheet."""

    given: dict[str, Any]
    solver: str | None = None
    maze: Maze | None = None

    @property
    def spec(self) -> Spec:
        if self.solver or self.maze:
            return parse_spec(self.solver or "bfs", solves=True)
        return parse_spec(self.given.get("algorithm", "mouse"), solves=False)

    def recipe(self) -> Recipe:
        """The first to try, or a refusal."""
        spec = self.spec
        if str(spec) not in RULES:
            raise BadInput(f"there are no exam sheets for {spec}; use {', '.join(RULES)}")
        usual: dict[str, Any] = {"order": COMPASS, "size": CARVING_SIZES[0]}
        if spec.algorithm.solves:
            usual |= SOLVING_DEFAULTS | {"mud": USUAL_MUD if weighs_mud(spec) else 0.0}
        if self.maze:
            grid = self.maze.grid
            usual |= {"size": (grid.columns, grid.rows), "shape": grid.shape}
        recipe = Recipe(**usual | self.given)
        self._refuse_unfit(recipe)
        return recipe if self.maze else checked(recipe)

    def _refuse_unfit(self, recipe: Recipe) -> None:
        columns, rows = recipe.size
        if reason := order_refusal(recipe.shape):
            raise BadInput(f"an exam sheet needs a fixed order, and {reason}")
        if max(columns, rows) > LONGEST_SIDE:
            raise BadInput(
                f"an exam sheet is limited to {LONGEST_SIDE}x{LONGEST_SIDE} cells, not "
                f"{columns}x{rows}; use a smaller maze"
            )
        carving = not self.spec.algorithm.solves
        if carving and columns * rows > MOST_ROWS:
            raise BadInput(
                f"carving takes a row for each cell, and a sheet is limited to {MOST_ROWS} rows; "
                f"use a smaller size than {columns}x{rows}"
            )
        idle = ("loops", "braid", "mud", "goal", "mask", "text", "switches") if carving else ()
        for name in (*idle, "endless"):
            if getattr(recipe, name):
                raise BadInput(f"a question on {self.spec} has no use for {name}; drop that option")


def weighs_mud(spec: Spec) -> bool:
    return spec.order == "priority"


def choose_questions(exam: Exam, count: int) -> Generator[float, None, list[ExamQuestion]]:
    """Yields progress."""
    recipe, spec = exam.recipe(), exam.spec
    if exam.maze:
        plans = _on_one_maze(exam.maze.with_order(recipe.order), str(spec), recipe.seed)
    elif spec.algorithm.solves:
        plans = (SolvePlan(replace(recipe, seed=n), (str(spec),)) for n in upward(recipe.seed))
    else:
        plans = _on_empty_grids(exam, recipe)
    settled = exam.maze or (recipe.first and "size" in exam.given and not spec.algorithm.solves)
    if settled and count == 1:  # the teacher has chosen the very question
        question = _question(spec, next(plans))
        if reason := _refusal(question):
            raise BadInput(reason)
        return [question]
    offers = (_offer(_question(spec, plan)) for plan in plans)
    questions = yield from choose_alike(offers, count, max(TRIES_EACH * count, 1000))
    if len(questions) < count:
        raise BadInput(
            f"these options give only {counted(len(questions), 'different question')} of "
            f"{FEWEST_ROWS} to {MOST_ROWS} rows that fit a page and have a telling moment, "
            f"not {count}; fix fewer options, or use another size or a smaller count"
        )
    return questions


def _on_one_maze(maze: Maze, solver: str, seed: int) -> Iterator[Plan]:
    """First with its own ends, and then with every other pair."""
    yield SolvePlan.of(maze, (solver,))
    for start, goal in Rng(seed, "exam").shuffled(permutations(maze.cells, 2)):
        yield SolvePlan.of(maze.with_ends(start, (goal,)), (solver,))


def _on_empty_grids(exam: Exam, recipe: Recipe) -> Iterator[Plan]:
    """Every size and first cell that is left open; then the same in the other orders."""
    sizes = [recipe.size] if "size" in exam.given or recipe.first else CARVING_SIZES
    orders = [recipe.order] if "order" in exam.given else map("".join, permutations(COMPASS))
    first = recipe.first or recipe.start
    starts = [(size, place) for size in sizes for place in product(range(size[0]), range(size[1]))]
    starts = [(recipe.size, first)] if first else starts
    rng = Rng(recipe.seed, "exam")
    for order in orders:
        for size, place in rng.shuffled(starts):
            yield CarvePlan(replace(recipe, size=size, first=place, order=order, start=None))


def _question(spec: Spec, plan: Plan) -> ExamQuestion:
    run, tape = recorded(plan)
    assert run.maze
    result = run.solving.result if run.solving else None
    path = result.path if result else []
    return ExamQuestion(spec, plan, run.maze, _by_cell(rows_of(run, tape)), path)


def _by_cell(steps: Iterator[TraceRow]) -> list[TraceRow]:
    """A row for each cell that is visited. The cells that were backed out of count as skipped."""
    rows: list[TraceRow] = []
    left: list[int] = []
    for row in steps:
        if isinstance(row.event, ev.Retreat):
            left.append(row.event.cell)
        elif isinstance(row.event, ARRIVING):
            rows.append(row._replace(step=len(rows) + 1, skipped=left + row.skipped))
            left = []
    return rows


def _refusal(question: ExamQuestion) -> str:
    """Why it cannot be set; empty if it can."""
    spec, rows = question.spec, question.rows
    most = MOST_RANKED if spec.order == "priority" else MOST_WAITING
    if spec.algorithm.solves and not question.path:
        return "no path joins the start to a goal, so there is no question to set"
    if len(rows) > MOST_ROWS:
        return f"{spec} takes {len(rows)} rows here, and a sheet is limited to {MOST_ROWS}"
    if (waiting := max(row.waiting for row in rows)) > most:
        return f"{spec} has {waiting} entries waiting here, and a sheet is limited to {most}"
    return ""


def _offer(question: ExamQuestion) -> Candidate[ExamQuestion] | None:
    if _refusal(question) or len(question.rows) < FEWEST_ROWS or not _is_telling(question):
        return None
    maze = question.maze
    # Two pupils must not be able to copy each other's column of cells.
    answer = tuple(maze.grid.place(row.cell) for row in question.rows)
    return Candidate(len(question.rows), answer, question)


def _is_telling(question: ExamQuestion) -> bool:
    """Whether it has the moment that tells this algorithm from the others."""
    spec, maze, rows = question.spec, question.maze, question.rows
    jumps = any(after.source != before.cell for before, after in pairwise(rows))
    if not spec.algorithm.solves:
        return jumps
    if spec.order == "stack":
        return any(row.skipped for row in rows) if maze.verdict.loops else jumps
    if spec.order == "queue":
        # A neighbour that is waiting already does not join again.
        meets_waiting = any(
            entry.cell in maze.exits(row.cell) and entry.noted_from != row.cell
            for row in rows[:-1]
            for entry in row.frontier
        )
        return meets_waiting if maze.verdict.loops else jumps
    # An entry overtakes an older one by its cost. With no mud, Dijkstra's entries never do.
    overtakes = any(
        row.frontier != sorted(row.frontier, key=attrgetter("arrival")) for row in rows[:-1]
    )
    return jumps and (overtakes or (maze.mud is None and spec.algorithm.labels == "g"))
