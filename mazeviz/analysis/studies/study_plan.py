"""What a study measures and shows. The Lab, `mazeviz stats` and lesson pages all use this value."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mazeviz.algorithms.record import Form
from mazeviz.analysis.measures import MEASURES
from mazeviz.analysis.studies.effort import EFFORT
from mazeviz.analysis.studies.sampling import STUDIED
from mazeviz.common.errors import BadInput, known
from mazeviz.common.options import (
    arguments_of,
    check_switch,
    check_text,
    check_whole,
    one_of,
    option,
    path_argument,
    tidy,
)
from mazeviz.model.orders import dial
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import MOST_PANES, TWO_MICE
from mazeviz.running.catalogue import (
    DEFAULT_SOLVER,
    Spec,
    checked,
    parse_alike,
    parse_spec,
    sized_by_scripts,
)

RUN_LIMIT = 100_000
ROW_LIMIT = 600_000
MOST_POINTS = 21
# The points of each sweep, unless others are given: the queue's percent, or the maze's side.
SWEEPS = {"dial": (0, 5, 10, 25, 50, 75, 90, 100), "size": (10, 20, 30, 40, 60, 80)}


def _listed(name: str, items: Any) -> list[Any]:
    """A list, or text parted by commas."""
    if isinstance(items, str):
        return items.split(",")
    if not isinstance(items, tuple | list):
        raise BadInput(f"{name} must be a list in brackets, not {items!r:.40}")
    return list(items)


def _commas(items: tuple[Any, ...]) -> str:
    return ",".join(map(str, items))


def _check_runs(name: str, runs: Any) -> int:
    if not 1 <= check_whole(name, runs) <= RUN_LIMIT:
        raise BadInput(f"{name} must be from 1 to {RUN_LIMIT:,}, not {runs}")
    return int(runs)


def _check_measures(name: str, keys: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(known("measure", key, STUDIED) for key in _listed(name, keys)))


def _check_points(name: str, points: Any) -> tuple[int, ...]:
    items = _listed(name, points)
    try:
        numbers = sorted({int(str(item)) for item in items})
    except ValueError:
        raise BadInput(f"{name} must be whole numbers such as 10,20,40: {points!r:.40}") from None
    if items and not 2 <= len(numbers) <= MOST_POINTS:
        raise BadInput(f"a sweep needs 2 to {MOST_POINTS} different points, not {len(numbers)}")
    return tuple(numbers)


@dataclass(frozen=True)
class StudyPlan:
    """The series are generators, or solvers that race on the recipe's mazes.

    A *case* is one series at one point of the sweep. Without a sweep there is one point.
    """

    recipe: Recipe = option(Recipe, lambda _, recipe: recipe)  # noqa: RUF009
    series: tuple[str, ...] = option(TWO_MICE, lambda _, specs: tuple(specs))
    runs: int = option(
        200,
        _check_runs,
        "--runs",
        "N",
        f"mazes for each SPEC, on seeds from --seed up (default 200, at most {RUN_LIMIT:,})",
        parse=int,
        lesson_key="runs",
    )
    solver: str = option(
        DEFAULT_SOLVER,
        check_text,
        "--solver",
        "SPEC",
        f"whose effort tells how hard the generators' mazes are (default {DEFAULT_SOLVER})",
        spell=path_argument,
    )
    measures: tuple[str, ...] = option(
        (),
        _check_measures,
        "--measures --measure",
        "NAME,...",
        "show only these, such as depth,explored",
        spell=_commas,
        lesson_key="measures",
    )
    sweep: str = option(
        "",
        lambda name, axis: axis and one_of(SWEEPS)(name, axis),
        "--sweep",
        "|".join(SWEEPS),
        "measure along the dial from stack to queue, or as the maze grows",
        lesson_key="sweep",
    )
    points: tuple[int, ...] = option(
        (),
        _check_points,
        "--points",
        "N,...",
        "of the sweep: the queue's percent, or the maze's side",
        spell=_commas,
        lesson_key="points",
    )
    bias: bool = option(False, check_switch, "--bias", help="draw how often each wall is open")

    def __post_init__(self) -> None:
        tidy(self)
        if not 1 <= len(self.series) <= MOST_PANES:
            count = len(self.series)
            raise BadInput(f"give one to six generators or solvers, such as prim, not {count}")
        specs = parse_alike(self.series)
        if self.sweep == "dial" and not specs[0].algorithm.solves:
            specs = [Spec(spec.algorithm) for spec in specs]  # the dial sets their orders
        object.__setattr__(self, "series", tuple(dict.fromkeys(map(str, specs))))
        object.__setattr__(self, "solver", str(parse_spec(self.solver, solves=True)))
        generators = (self.recipe.algorithm,) if self.race else self.series
        object.__setattr__(self, "recipe", sized_by_scripts(self.recipe, generators))
        records = [parse_spec(spec, solves=False).algorithm for spec in generators]
        if self.sweep == "size" and any(record.form is Form.SCRIPT for record in records):
            raise BadInput("a script fixes its own size, so it has no size sweep")
        if self.recipe.endless:
            raise BadInput("an endless maze cannot be measured; drop --endless")
        if self.points and not self.sweep:
            raise BadInput("points belong to a sweep; add --sweep dial or --sweep size")
        if self.bias and (self.sweep or self.race):
            raise BadInput("bias maps need generators, and no sweep")
        if self.sweep == "dial" and not 0 <= self.stops[0] <= self.stops[-1] <= 100:
            raise BadInput("the dial's points are the queue's percent, from 0 to 100")
        if (rows := self.runs * len(self.stops) * len(self.series)) > ROW_LIMIT:
            raise BadInput(f"that is {rows:,} runs in all, and the limit is {ROW_LIMIT:,}")
        self.recipes  # noqa: B018 (each is checked as it is made)

    @cached_property
    def race(self) -> bool:
        return parse_alike(self.series)[0].algorithm.solves

    @property
    def stops(self) -> tuple[int, ...]:
        """The sweep's points, given or usual."""
        return self.points or SWEEPS.get(self.sweep, (0,))

    @cached_property
    def recipes(self) -> list[Recipe]:
        """What is carved: for each point, each generator."""
        generators = (self.recipe.algorithm,) if self.race else self.series
        return [checked(self._recipe_at(stop, spec)) for stop in self.stops for spec in generators]

    def _recipe_at(self, stop: int, generator: str) -> Recipe:
        if self.sweep == "size":
            return replace(self.recipe, algorithm=generator, size=(stop, stop))
        if self.sweep == "dial":
            algorithm = parse_spec(generator, solves=False).algorithm
            if not algorithm.switchable:
                raise BadInput(f"{generator} has no dial to sweep; use mouse or growing-tree")
            generator = str(Spec(algorithm, dial(stop)))
        return replace(self.recipe, algorithm=generator)

    @property
    def solvers(self) -> tuple[str, ...]:
        """Those that run on every maze."""
        if self.race:
            return self.series
        return (self.solver,) if EFFORT.keys() & self.keys else ()

    @property
    def files(self) -> list[str]:
        """The students' files that run."""
        specs = [parse_spec(recipe.algorithm, solves=False) for recipe in self.recipes]
        specs += [parse_spec(solver, solves=True) for solver in self.solvers]
        return list(dict.fromkeys(spec.algorithm.path for spec in specs if spec.algorithm.path))

    def case(self, point: int, series: int) -> int:
        return point * len(self.series) + series

    @property
    def keys(self) -> tuple[str, ...]:
        """The measures to show."""
        return self.measures or self.usual_keys

    @property
    def usual_keys(self) -> tuple[str, ...]:
        if self.race:
            return tuple(key for key in EFFORT if key != "path_cost" or self.recipe.mud)
        keys = (*MEASURES, "explored")
        return tuple("dead_end_share" if self.sweep and k == "dead_ends" else k for k in keys)

    @cached_property
    def charted_keys(self) -> tuple[str, ...]:
        """Only a mouse makes moves, so without one that chart would be empty."""
        if self.measures or any(parse_spec(s, solves=True).algorithm.mouse for s in self.solvers):
            return self.keys
        return tuple(key for key in self.keys if key != "moves_made")

    @cached_property
    def titles(self) -> list[str]:
        specs = [parse_spec(spec, self.race) for spec in self.series]
        on_dial = self.sweep == "dial" and not self.race
        return [spec.algorithm.title if on_dial else spec.title for spec in specs]

    def command(self) -> list[str]:
        """The arguments of the command that shows the same."""
        recipe = self.recipe.arguments(with_algorithm=self.race)
        if self.sweep == "size":
            at = recipe.index("--size")
            del recipe[at : at + 2]
        own = arguments_of(self, StudyPlan())
        return ["stats", *map(path_argument, self.series), *recipe, *own]
