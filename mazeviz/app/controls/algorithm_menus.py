"""The algorithms that the drop-down lists offer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mazeviz.app.session import Session
from mazeviz.model.recipe import Recipe
from mazeviz.running.catalogue import CATALOGUE, Spec, parse_spec, unfit


def algorithm_menu(session: Session, solves: bool, with_options: bool) -> dict[str, str]:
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
