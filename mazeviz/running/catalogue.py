"""From a SPEC, such as `mouse:queue` or `mine.py`, to the algorithm that it names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.record import Algorithm, Form
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.common.errors import BadInput, known
from mazeviz.model.ends import inner_cells
from mazeviz.model.orders import check_order, is_mix, mix_in_words
from mazeviz.model.recipe import Recipe, order_refusal
from mazeviz.model.shapes import SHAPES
from mazeviz.students.loading import student_algorithm
from mazeviz.students.traits import Traits

DEFAULT_SOLVER = "backtrack"
CATALOGUE = GENERATORS | SOLVERS
ORDERED_GENERATORS = "mouse, growing-tree or backtracker"
STREAMING = ", ".join(name for name, record in GENERATORS.items() if record.streams)


@dataclass(frozen=True)
class Spec:
    algorithm: Algorithm
    option: str = ""

    def __str__(self) -> str:
        name = self.algorithm.path or self.algorithm.name
        return f"{name}:{self.option}" if self.option else name

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_spec, (str(self), self.algorithm.solves)

    def with_traits(self, traits: Traits) -> "Spec":
        """For a student's algorithm, as watching has shown it. With no news it is the same."""
        old = self.algorithm
        if (old.order, old.trail, old.holds_reached) == traits[:3]:
            return self
        order, trail, holds_reached = traits[:3]
        mouse = old.mouse or (trail and old.form is not Form.YIELDS)
        new = replace(old, order=order, trail=trail, holds_reached=holds_reached, mouse=mouse)
        return Spec(new, self.option)

    @property
    def title(self) -> str:
        if is_mix(self.order):
            return f"{self.algorithm.title} with {mix_in_words(self.option)}"
        if self.algorithm.switchable:
            how = "at random" if self.option == "random" else f"with a {self.option}"
            return f"{self.algorithm.title} {how}"
        plain = not self.option or self.option == "dots"
        return self.algorithm.title if plain else f"{self.algorithm.title} ({self.option})"

    @property
    def order(self) -> str:
        """How its frontier hands entries back at first; empty if it has none."""
        return self.option if self.algorithm.switchable else self.algorithm.order


def _split(text: str) -> tuple[str, str]:
    name, _, option = text.strip().rpartition(":")
    if not name or text.strip().lower().endswith(".py"):
        return text.strip(), ""
    return name.strip(), option.strip()


def is_student_file(text: str) -> bool:
    """Whether a SPEC names a Python file. Saved mazes and lessons must never run one."""
    return _split(text)[0].lower().endswith(".py")


def is_maze_file(text: str) -> bool:
    """Whether a word among SPECs is a file's name. A mix may have a decimal point too."""
    return "." in text and not is_student_file(text) and _split(text)[0].lower() not in CATALOGUE


def parse_spec(text: str, solves: bool | None = None) -> Spec:
    """`solves` says which kind of algorithm is wanted; None takes either."""
    if not isinstance(text, str):
        raise BadInput(f"an algorithm is named by text, such as 'mouse:queue', not {text!r:.40}")
    name, option = _split(text)
    wanted = {None: "algorithm", False: "generator", True: "solver"}[solves]
    if is_student_file(text):
        algorithm = student_algorithm(name, solves, bool(option))
    else:
        names = CATALOGUE if solves is None else SOLVERS if solves else GENERATORS
        algorithm = CATALOGUE.get(name.lower()) or names[known(wanted, name, names)]
    if solves is not None and algorithm.solves != solves:
        kind, flag = ("solver", "--solver") if algorithm.solves else ("generator", "--algorithm")
        raise BadInput(f"{name} is a {kind}, not a {wanted}; give it as {flag}")
    if option and not algorithm.options:
        raise BadInput(f"{name} takes no option, so drop ':{option[:40]}'")
    if option and algorithm.switchable:
        return Spec(algorithm, check_order(option))
    if option:
        return Spec(algorithm, known(f"{algorithm.name} option", option, algorithm.options))
    return Spec(algorithm, next(iter(algorithm.options), ""))


def parse_alike(texts: Sequence[str]) -> list[Spec]:
    """SPECs to compare. A file that holds both kinds is a solver if it stands beside one."""
    specs = [parse_spec(text) for text in texts]
    if not any(spec.algorithm.solves for spec in specs):
        return specs
    try:
        return [parse_spec(text, solves=True) for text in texts]
    except BadInput:
        raise BadInput("generators and solvers cannot be compared; give only one kind") from None


def with_frontier(text: str, order: str) -> str:
    """The SPEC with a frontier order that was given apart from it."""
    spec, order = parse_spec(text), check_order(order)
    if spec.algorithm.switchable and not _split(text)[1]:
        return str(Spec(spec.algorithm, order))
    if not spec.order:
        raise BadInput(f"{spec} has no frontier; drop --frontier, or use mouse or growing-tree")
    if spec.order != order and not spec.algorithm.switchable:
        raise BadInput(f"--frontier {order} contradicts {spec}, whose order is always {spec.order}")
    if spec.order != order:
        raise BadInput(f"--frontier {order} contradicts {spec}; give only one of them")
    return str(spec)


def respelt(text: str, solves: bool = False) -> str:
    """A SPEC as it stands after its file was edited, which may have added or removed a frontier."""
    bare = parse_spec(_split(text)[0], solves)
    return text if _split(text)[1] and bare.algorithm.options else str(bare)


def unfit(algorithm: Algorithm, recipe: Recipe) -> str:
    """Why a generator cannot carve this recipe's field; empty if it can."""
    if algorithm.needs_rows and not SHAPES[recipe.shape].rectilinear:
        return f"{algorithm.name} needs rows of square cells, not the {recipe.shape} shape"
    if algorithm.needs_rows and (recipe.mask or recipe.text):
        return f"{algorithm.name} needs whole rows, so it cannot carve inside a mask"
    if recipe.first and not algorithm.takes_order:
        return f"{algorithm.name} cannot be given a first cell; use {ORDERED_GENERATORS}"
    if recipe.endless and not algorithm.streams:
        return f"{algorithm.name} cannot be endless; only {STREAMING} work row by row"
    return ""


def order_is_idle(algorithms: Iterable[Algorithm]) -> str:
    """Why a fixed order of neighbours would change none of these; empty if one follows it."""
    algorithms = list(algorithms)
    if any(algorithm.takes_order for algorithm in algorithms):
        return ""
    if not algorithms:
        return "a finished maze takes an order of neighbours only with a solver, such as bfs"
    last = algorithms[-1]
    instead = "a solver such as bfs, dfs or backtrack" if last.solves else ORDERED_GENERATORS
    if last.path:
        return f"{last.name} chooses neighbours by its own code, so it takes no order"
    return (
        f"{last.name} does not try a cell's neighbours in turn, so it takes no order; use {instead}"
    )


def refuse_idle_order(order: str | None, specs: Iterable[Spec]) -> None:
    if order and (reason := order_is_idle(spec.algorithm for spec in specs)):
        raise BadInput(reason)


def _script_size(path: str, seed: int) -> tuple[int, int]:
    """This runs the script, in a worker."""
    from mazeviz.students.scripts.reading import reading_of

    reading = reading_of(path, seed)
    if reading.error and not reading.carving:
        raise reading.error
    return reading.size


def sized_by_scripts(recipe: Recipe, generators: Iterable[str]) -> Recipe:
    """The recipe for generators that are compared. A script among them fixes the size for all."""
    records = [parse_spec(spec, solves=False).algorithm for spec in generators]
    sizes = {r.path: _script_size(r.path, recipe.seed) for r in records if r.form is Form.SCRIPT}
    if len(set(sizes.values())) > 1:
        each = " and ".join("{} makes {}x{}".format(path, *size) for path, size in sizes.items())
        raise BadInput(f"scripts can be compared only at one size, but {each}")
    return replace(recipe, size=next(iter(sizes.values()), recipe.size))


def read_script(recipe: Recipe) -> None:
    """Read the recipe's generator now if it is a script, so that a run of it need not wait."""
    own_solver(recipe)


def own_solver(recipe: Recipe) -> str | None:
    """The SPEC of the solver within a checked recipe's script, if it has one."""
    if parse_spec(recipe.algorithm, solves=False).algorithm.form is not Form.SCRIPT:
        return None
    from mazeviz.students.scripts.reading import reading_of

    return recipe.algorithm if reading_of(recipe.algorithm, recipe.seed).solving else None


def checked(recipe: Recipe, streamed: bool = False) -> Recipe:
    """The recipe with its SPEC spelt in full, or a refusal. Streamed rows have no cell limit."""
    spec = parse_spec(recipe.algorithm, solves=False)
    if reason := unfit(spec.algorithm, replace(recipe, endless=recipe.endless or streamed)):
        raise BadInput(reason)
    if spec.algorithm.form is Form.SCRIPT:
        recipe = replace(recipe, size=_script_size(spec.algorithm.path, recipe.seed))
    if recipe.order and (reason := order_refusal(recipe.shape)):
        raise BadInput(reason)
    if recipe.switches and not spec.algorithm.switchable:
        raise BadInput(f"{spec} has no frontier to switch; use mouse or growing-tree")
    for name in ("loops", "braid", "mud", "start", "goal") if recipe.endless or streamed else ():
        if getattr(recipe, name):
            raise BadInput(f"--{name} needs the whole maze, so not rows that stream; drop it")
    if recipe.endless and recipe.size[1] < 4:
        raise BadInput("an endless maze needs at least 4 rows in view; use a taller size")
    grid = replace(recipe, size=(recipe.size[0], 1)).grid() if streamed else recipe.grid()
    if recipe.ends == "inside" and not streamed:
        inner_cells(grid)  # it refuses a grid that has too few
    for name, place in ("start", recipe.start), ("goal", recipe.goal), ("first cell", recipe.first):
        if place and not grid.inside[cell := grid.cell_at(*place)]:
            raise BadInput(f"the {name} {grid.name(cell)} is outside the mask; choose a cell in it")
    return replace(recipe, algorithm=str(spec))
