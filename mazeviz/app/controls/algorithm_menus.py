"""The algorithms that the drop-down lists offer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import TWO_MICE
from mazeviz.running.catalogue import CATALOGUE, Spec, parse_spec, unfit

PRESETS = {
    "Two mice": TWO_MICE,
    "Four-way": (*TWO_MICE, "growing-tree:stack", "growing-tree:queue"),
    "Race": ("bfs", "dijkstra", "a-star", "backtrack:dots"),
}


def draw_presets(
    ui: Ui, flow: Flow, specs: Sequence[str], pick: Callable[[Sequence[str]], None], tip: str
) -> None:
    preset = next((name for name, ready in PRESETS.items() if ready == specs), "Your choice")
    names = {name: name for name in PRESETS}
    ui.choice("preset", flow.next(124), names, preset, lambda name: pick(PRESETS[name]), tip)


def algorithm_menu(session: Session, solves: bool, with_options: bool = True) -> dict[str, str]:
    records = [*CATALOGUE.values(), *session.student_algorithms.values()]
    specs = [
        Spec(record, option)
        for record in records
        if record.solves == solves
        for option in (list(record.options) if with_options else []) or [""]
    ]
    return {str(spec): spec.title if with_options else spec.algorithm.title for spec in specs}


def greyed_out(specs: Iterable[str], recipe: Recipe) -> dict[str, str]:
    """Those of some generators that cannot carve a recipe's field, with the reason in brief."""
    records = {spec: CATALOGUE.get(spec.partition(":")[0]) for spec in specs}
    rows = "needs whole rows" if recipe.mask or recipe.text else "needs square cells"
    reason = "cannot be endless" if recipe.endless else rows
    recipe = replace(recipe, first=None)  # another generator drops it
    return {spec: reason for spec, record in records.items() if record and unfit(record, recipe)}


def fitted(recipe: Recipe, specs: Iterable[str]) -> Recipe:
    """The recipe, without its first cell if a generator among these cannot be given one."""
    records = [parse_spec(spec).algorithm for spec in specs]
    fits = all(record.solves or record.takes_order for record in records)
    return recipe if fits else replace(recipe, first=None)


def with_choice(specs: Sequence[str], index: int, spec: str) -> list[str]:
    """The list with one place changed, or added at the end. An empty SPEC removes it."""
    return [*specs[:index], *filter(None, [spec]), *specs[index + 1 :]]
