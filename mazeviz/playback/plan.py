"""What a view shows: the runs of its panes, as plain data that can be sent, compared or typed."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import ORDERS, Recipe
from mazeviz.playback.run import Run
from mazeviz.recording.tape import CarvingTape
from mazeviz.running.catalogue import checked, parse_alike, parse_spec

TWO_MICE = ("mouse:stack", "mouse:queue")
MOST_PANES = 6


@dataclass(frozen=True)
class Lineup:
    """Several origins are carved side by side; several solvers race on one origin."""

    origins: tuple[Recipe | Maze, ...]
    solvers: tuple[str, ...] = ()
    seed: int = 0  # for solving a maze that has no recipe
    skip_carving: bool = False

    @classmethod
    def compare(cls, specs: Sequence[str], recipe: Recipe, maze: Maze | None = None) -> "Lineup":
        if not 2 <= len(specs) <= MOST_PANES:
            raise BadInput(f"a comparison needs 2 to {MOST_PANES} algorithms, not {len(specs)}")
        parsed = parse_alike(specs)
        if recipe.endless:
            raise BadInput("endless mazes cannot be compared; drop --endless")
        if parsed[0].algorithm.solves:
            return cls((maze or checked(recipe),), tuple(map(str, parsed)), recipe.seed, True)
        return cls(tuple(checked(replace(recipe, algorithm=str(spec))) for spec in parsed))

    @property
    def panes(self) -> int:
        return max(len(self.origins), len(self.solvers))

    def respelt(self) -> "Lineup":
        """After users' files have changed, which may have gained or lost a frontier."""
        origins = tuple(
            o
            if isinstance(o, Maze)
            else checked(replace(o, algorithm=respelt(o.algorithm), switches=()))
            for o in self.origins
        )
        return replace(
            self, origins=origins, solvers=tuple(respelt(s, solves=True) for s in self.solvers)
        )

    def runs(self, live: bool, carving: CarvingTape | None = None) -> list[Run]:
        """`carving` is used again if it is of the right recipe."""
        if len(self.origins) > 1:
            return [Run(origin, None, live=live) for origin in self.origins]
        origin: Recipe | Maze | CarvingTape = self.origins[0]
        if isinstance(origin, Recipe):
            usable = carving and carving.recipe == origin and (carving.maze or not carving.complete)
            origin = carving if carving and usable else CarvingTape(origin, live)
        solvers: Sequence[str | None] = self.solvers or [None]
        return [Run(origin, solver, self.seed, live, self.skip_carving) for solver in solvers]

    def words(self, file: Sequence[str]) -> list[str]:
        """The arguments that open this view. `file` stands for a maze with no recipe."""
        origin = self.origins[0]
        if len(self.origins) > 1:
            assert isinstance(origin, Recipe)
            specs = [other.algorithm for other in self.origins if isinstance(other, Recipe)]
            return ["compare", *map(path_word, specs), *recipe_words(origin)[2:]]
        field = (
            recipe_words(origin)
            if isinstance(origin, Recipe)
            else [path_word(file[0]), *file[1:], "--seed", str(self.seed)]
        )
        if len(self.solvers) > 1:
            return [
                "compare",
                *map(path_word, self.solvers),
                *([] if isinstance(origin, Recipe) else ["--maze"]),
                *field,
            ]
        return [
            *field,
            *(word for solver in self.solvers for word in ("--solver", path_word(solver))),
        ]


def respelt(spec: str, solves: bool = False) -> str:
    bare = parse_spec(
        spec.rpartition(":")[0] if spec.endswith(tuple(f":{o}" for o in ORDERS)) else spec, solves
    )
    return spec if bare.algorithm.switchable and ":" in spec[-7:] else str(bare)


def path_word(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def recipe_words(recipe: Recipe) -> list[str]:
    """The algorithm, the size and the seed, and whatever else is not the default."""
    words = [
        "-a",
        path_word(recipe.algorithm),
        "--size",
        "{}x{}".format(*recipe.size),
        "--seed",
        str(recipe.seed),
    ]
    usual = Recipe(seed=0)
    for name in "shape", "mask", "text", "loops", "mud", "ends":
        if (value := getattr(recipe, name)) != getattr(usual, name):
            words += (
                [f"--{name}={value}"] if str(value).startswith("-") else [f"--{name}", str(value)]
            )
    if recipe.switches:
        words += ["--switch", ",".join(f"{step}:{order}" for step, order in recipe.switches)]
    return words + ["--endless"] * recipe.endless


def command_line(words: Sequence[str]) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["mazeviz", *words])
