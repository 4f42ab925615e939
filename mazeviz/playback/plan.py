"""What runs: one maze, several generators side by side, or solvers on a finished maze.

Plans are plain values. They can be compared, sent to another process and typed as a command.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from mazeviz.common.errors import BadInput
from mazeviz.common.options import arguments_of, path_argument
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.playback.view import MAZE_SHOWS, View
from mazeviz.running.catalogue import (
    Spec,
    checked,
    order_is_idle,
    parse_alike,
    parse_spec,
    respelt,
    sized_by_scripts,
)

TWO_MICE = ("mouse:stack", "mouse:queue")
MOST_PANES = 6


@dataclass(frozen=True)
class Plan:
    """The recipe is a checked one. A `maze` stands in for the one that it would make."""

    recipe: Recipe
    solvers: tuple[str, ...] = ()
    maze: Maze | None = None

    @property
    def recipes(self) -> tuple[Recipe, ...]:
        """Those whose carving is shown."""
        return ()

    @property
    def specs(self) -> tuple[str, ...]:
        """The algorithm that each pane is about."""
        return tuple(recipe.algorithm for recipe in self.recipes) or self.solvers

    @property
    def panes(self) -> int:
        return max(1, len(self.specs))

    @property
    def solver(self) -> str | None:
        return next(iter(self.solvers), None)

    @property
    def algorithms(self) -> list[Spec]:
        """All that run, shown or not."""
        carved = () if self.maze else self.recipes or (self.recipe,)
        generators = [parse_spec(recipe.algorithm, solves=False) for recipe in carved]
        return generators + [parse_spec(solver, solves=True) for solver in self.solvers]

    @property
    def searches(self) -> bool:
        """Whether it has solvers, and none of them walks like a mouse."""
        specs = [parse_spec(solver, solves=True) for solver in self.solvers]
        return bool(specs) and not any(spec.algorithm.mouse for spec in specs)

    @property
    def grid(self) -> Grid:
        return self.maze.grid if self.maze else self.recipe.grid()

    @property
    def usual_colour(self) -> str:
        return "plain"

    def colour_refusal(self, colouring: str) -> str:
        """Why the cells cannot be coloured so; empty if they can."""
        if colouring != "plain" and self.recipe.endless and not self.maze:
            return "an endless maze forgets its past"
        if self.maze and (colouring == "order" or (colouring == "depth" and not self.maze.history)):
            return "this maze was not carved here"
        return ""

    def colouring(self, view: View) -> str:
        """The one that the view asks for, if it can be had."""
        implied = view.origin or (view.palette != View.palette and self.usual_colour == "plain")
        wanted = view.colour or ("distance" if implied else self.usual_colour)
        return "plain" if self.colour_refusal(wanted) else wanted

    def reread(self) -> Self:
        """The plan after users' files have changed, which may have gained or lost a frontier."""
        recipe = self.recipe
        if not self.maze:
            recipe = checked(replace(recipe, algorithm=respelt(recipe.algorithm), switches=()))
        solvers = tuple(respelt(solver, solves=True) for solver in self.solvers)
        return replace(self, recipe=recipe, solvers=solvers)

    def command(self, view: View, file: Sequence[str] = ()) -> list[str]:
        """The arguments that open the window like this. `file` is the words that open `maze`."""
        view = view if self.colouring(view) == "distance" else replace(view, origin=None)
        view = view if view.show in MAZE_SHOWS else replace(view, show=View.show)
        plan = self
        if order_is_idle(spec.algorithm for spec in self.algorithms):
            maze = self.maze and self.maze.with_order("")
            plan = replace(self, recipe=replace(self.recipe, order=""), maze=maze)
        return [*plan._arguments(file), *arguments_of(view, View())]

    def _arguments(self, file: Sequence[str]) -> list[str]:
        solver = ["--solver", path_argument(self.solver)] if self.solver else []
        return [*self._maze_arguments(file), *solver]

    def _maze_arguments(self, file: Sequence[str]) -> list[str]:
        if self.maze:
            order = ["--order", self.maze.order] if self.maze.order else []
            return [path_argument(file[0]), *file[1:], "--seed", str(self.recipe.seed), *order]
        return self.recipe.arguments()


@dataclass(frozen=True)
class CarvePlan(Plan):
    """One maze is carved, and then solved if there is a solver."""

    @property
    def recipes(self) -> tuple[Recipe, ...]:
        return (self.recipe,)


@dataclass(frozen=True)
class SolvePlan(Plan):
    """A finished maze is solved, or raced on by several solvers. Its carving is not shown."""

    @classmethod
    def of(cls, maze: Maze, solvers: tuple[str, ...] = (), seed: int | None = None) -> Self:
        return cls(Recipe(seed=maze.seed if seed is None else seed), solvers, maze)

    def _arguments(self, file: Sequence[str]) -> list[str]:
        if len(self.solvers) < 2:
            return super()._arguments(file)
        flag = ["--maze"] if self.maze else []
        return ["compare", *map(path_argument, self.solvers), *flag, *self._maze_arguments(file)]


@dataclass(frozen=True)
class SideBySidePlan(Plan):
    """Several generators each carve the recipe's field."""

    generators: tuple[str, ...] = ()

    @classmethod
    def of(cls, generators: Sequence[str], recipe: Recipe) -> Self:
        recipe = sized_by_scripts(recipe, generators)
        recipes = [checked(replace(recipe, algorithm=spec)) for spec in generators]
        return cls(recipes[0], generators=tuple(each.algorithm for each in recipes))

    @cached_property
    def recipes(self) -> tuple[Recipe, ...]:
        return tuple(replace(self.recipe, algorithm=spec) for spec in self.generators)

    @property
    def usual_colour(self) -> str:
        return "depth"

    def reread(self) -> Self:
        return self.of([*map(respelt, self.generators)], replace(self.recipe, switches=()))

    def _arguments(self, file: Sequence[str]) -> list[str]:
        specs = map(path_argument, self.generators)
        return ["compare", *specs, *self.recipe.arguments(with_algorithm=False)]


def single(recipe: Recipe, solver: str | None, maze: Maze | None = None) -> Plan:
    """One pane: the given maze is solved, or else the recipe's is carved and solved."""
    return (SolvePlan if maze else CarvePlan)(recipe, (solver,) if solver else (), maze)


def comparison(specs: Sequence[str], recipe: Recipe, maze: Maze | None = None) -> Plan:
    """Generators side by side, or a race of solvers on the given maze or the recipe's."""
    if not 2 <= len(specs) <= MOST_PANES:
        raise BadInput(f"a comparison needs 2 to {MOST_PANES} algorithms, not {len(specs)}")
    parsed = parse_alike(specs)
    if recipe.endless:
        raise BadInput("endless mazes cannot be compared; drop --endless")
    if parsed[0].algorithm.solves:
        return SolvePlan(recipe if maze else checked(recipe), tuple(map(str, parsed)), maze)
    return SideBySidePlan.of(specs, recipe)
