"""What a study shows, in words: which measures differ, by how much, and which do not."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from mazeviz.analysis.studies.differences import FEWEST, Difference, differences, widest
from mazeviz.analysis.studies.sampling import STUDIED
from mazeviz.analysis.studies.study import Results
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.model.maze import counted
from mazeviz.running.catalogue import parse_spec

SLIGHT = 1.05  # a clear difference by less than this factor is called slight
MOST_PAIRS = 2  # that the summary names
TOO_FEW = f"Too few mazes to say what differs; that takes {FEWEST} or more."
NONE_SOLVED = "No solver found a path in any of these mazes."
ALONE = "Add another algorithm to see which measures differ."
BIAS = "Each wall is brighter the more often it is open. A fair algorithm favours no direction."
# The measures that a sweep's summary is about, if they are among many on show.
SWEEP_HEADLINES = ("dead_end_share", "depth")


class Answer(NamedTuple):
    summary: str
    sentences: dict[str, str]  # by measure
    tags: dict[str, str]  # by measure: a word or two for its chart


def answer(plan: StudyPlan, results: Results) -> Answer:
    if plan.bias:
        return Answer(BIAS, {}, {})
    if results.count < FEWEST:
        return Answer(TOO_FEW, {}, {})
    solved = (results.values(case, "solved").any() for case in range(len(results.recipes)))
    if plan.race and not any(solved):
        return Answer(NONE_SOLVED, {"solved": NONE_SOLVED}, {})
    if plan.sweep:
        sentences = {key: _along_sweep(plan, results, key) for key in plan.keys}
        chosen = [key for key in SWEEP_HEADLINES if key in plan.keys] or plan.keys[:1]
        return Answer(" ".join(sentences[key] for key in chosen), sentences, {})
    if len(plan.series) == 1:
        return Answer(ALONE, {}, {})
    # Showing fewer measures must not change what is said of them.
    families = len({*plan.keys, *plan.usual_keys})
    cases = range(len(plan.series))
    found = {key: widest(differences(results, key, cases, families)) for key in plan.keys}
    gaps = {key: gap for key, gap in found.items() if gap}
    sentences = {key: _sentence(plan, results, key, gap) for key, gap in found.items()}
    tags = {key: _tag(gap) for key, gap in gaps.items()}
    if len(plan.keys) == 1:
        return Answer(sentences[plan.keys[0]], sentences, tags)
    return Answer(_summary(plan, results, gaps) or TOO_FEW, sentences, tags)


def _how_much_higher(gap: Difference) -> str:
    if not gap.low:
        return "from 0"
    if gap.factor >= 1.5:
        return f"{gap.factor:,.1f} times"
    percent = 100 * (gap.factor - 1)
    return f"+{percent:.0f} %" if percent >= 1 else "under 1 %"


def _tag(gap: Difference) -> str:
    if gap.clear:
        return _how_much_higher(gap) if gap.low else "differs"
    return "the same" if gap.same else "no clear gap"


def _names(results: Results, keys: Sequence[str]) -> str:
    return ", ".join(results.title(key).lower() for key in keys)


def _summary(plan: StudyPlan, results: Results, gaps: dict[str, Difference]) -> str:
    titles = plan.titles
    others = {key: gap for key, gap in gaps.items() if key != "explored"}
    clear = sorted((key for key in others if gaps[key].clear), key=lambda key: -gaps[key].factor)
    clear.sort(key=lambda key: key != "solved")  # failing matters more than any figure
    by_pair: dict[tuple[int, int], list[str]] = {}
    for key in clear:
        if gaps[key].factor >= SLIGHT:
            by_pair.setdefault((gaps[key].higher, gaps[key].lower), []).append(key)
    parts = []
    for (higher, lower), keys in list(by_pair.items())[:MOST_PAIRS]:
        listed = ", ".join(_with_size(results, key, gaps[key]) for key in keys)
        parts.append(f"Higher for {titles[higher]} than for {titles[lower]}: {listed}.")
    rest = {
        "Also different": list(chain(*list(by_pair.values())[MOST_PAIRS:])),
        "Different by under 5 %": [key for key in clear if gaps[key].factor < SLIGHT],
        "No clear difference": [key for key, gap in others.items() if not (gap.clear or gap.same)],
        "The same in every maze": [key for key, gap in others.items() if gap.same],
    }
    parts += [f"{heading}: {_names(results, keys)}." for heading, keys in rest.items() if keys]
    if "explored" in gaps:
        parts.insert(0 if plan.race else len(parts), _effort(plan, gaps["explored"]))
    if any(gap.mazes < results.count for gap in gaps.values()):
        parts.append("Each pair is compared on the mazes that gave both a value.")
    return " ".join(parts)


def _effort(plan: StudyPlan, gap: Difference) -> str:
    """A maze counts as easier if the solver explores fewer of its cells."""
    if not gap.clear:
        none = "Neither" if len(plan.series) == 2 else "None"
        claim = "explores clearly fewer cells" if plan.race else "is clearly easier to solve"
        return f"{none} {claim}."
    lower, higher = plan.titles[gap.lower], plan.titles[gap.higher]
    low, high = map(STUDIED["explored"].format, (gap.low, gap.high))
    if plan.race:
        return f"{lower} explores fewer cells than {higher} ({low} against {high})."
    return f"{lower} makes easier mazes than {higher} ({low} cells explored against {high})."


def _with_size(results: Results, key: str, gap: Difference) -> str:
    size = _how_much_higher(gap) if gap.low else f"{STUDIED[key].format(gap.high)} against 0"
    return f"{results.title(key).lower()} ({size})"


def _sentence(plan: StudyPlan, results: Results, key: str, gap: Difference | None) -> str:
    title, show = results.title(key), STUDIED[key].format
    if gap is None:
        return f"{title}: too few values to compare."
    if gap.same:
        words = "the same in every maze"
    elif gap.clear:
        by = f" ({_how_much_higher(gap)})" if gap.low else ""
        words = (
            f"{show(gap.high)} for {plan.titles[gap.higher]} against {show(gap.low)} for "
            f"{plan.titles[gap.lower]}{by}; "
            f"the true gap is likely {show(gap.least)} to {show(gap.most)}"
        )
    else:
        words = f"no clear difference; the true gap is likely at most about {show(gap.most)}"
    among = f", in the {gap.mazes:,} mazes that gave both a value" * (gap.mazes < results.count)
    return f"{title}{among}: {words}."


def _along_sweep(plan: StudyPlan, results: Results, key: str) -> str:
    courses = [f"{title} {_course(plan, results, key, n)}" for n, title in enumerate(plan.titles)]
    return f"{results.title(key)}: {'; '.join(courses)}."


def _course(plan: StudyPlan, results: Results, key: str, series: int) -> str:
    """From the first point to the last, by way of a peak or a trough that is clear of both."""
    stops = {plan.case(point, series): stop for point, stop in enumerate(plan.stops)}
    means = {case: results.summary(case, key).mean for case in stops}
    cases = [case for case in stops if len(results.values(case, key)) >= FEWEST]
    found = differences(results, key, cases, len({*plan.keys, *plan.usual_keys}) * len(plan.series))
    if not found:
        return "has too few values"
    above = {(gap.higher, gap.lower) for gap in found if gap.clear}

    def at(case: int) -> str:
        stop = stops[case]
        if plan.sweep == "dial":
            place = {0: "with a stack", 100: "with a queue"}.get(stop, f"at {stop} % queue")
        else:
            place = f"at {_size(plan, stop, stop)}"
        return f"{STUDIED[key].format(means[case])} {place}"

    first, last = cases[0], cases[-1]
    peak, trough = max(cases, key=means.__getitem__), min(cases, key=means.__getitem__)
    if {(peak, first), (peak, last)} <= above:
        return f"rises from {at(first)} to {at(peak)}, then falls to {at(last)}"
    if {(first, trough), (last, trough)} <= above:
        return f"falls from {at(first)} to {at(trough)}, then rises to {at(last)}"
    if above & {(first, last), (last, first)}:
        return f"{'falls' if (first, last) in above else 'rises'} from {at(first)} to {at(last)}"
    if above:
        return f"varies between {at(trough)} and {at(peak)}"
    return "shows no clear change"


def _size(plan: StudyPlan, columns: int, rows: int) -> str:
    return counted(rows, "ring") if plan.recipes[0].grid().has_rings else f"{columns} × {rows}"


def how_to_read(plan: StudyPlan) -> str:
    if plan.bias:
        return ""
    return "Bands are 95 % intervals." if plan.sweep else "Means ± their 95 % intervals."


def setting(plan: StudyPlan, count: int) -> str:
    """What was measured."""
    parts = [f"{count:,} of {counted(plan.runs, 'maze')} each"]
    if plan.sweep != "size":
        parts.append(_size(plan, *plan.recipe.size))
    parts.append(f"from seed {plan.recipe.seed}")
    return ", ".join(filter(None, [*parts, partner(plan)]))


def partner(plan: StudyPlan) -> str:
    """The generator of a race's mazes, or the solver of the generators' mazes, if one runs."""
    if plan.race:
        generator = parse_spec(plan.recipe.algorithm, solves=False)
        return f"carved by {(generator.algorithm if plan.sweep == 'dial' else generator).title}"
    solves = plan.solvers and not plan.bias
    return f"solved by {parse_spec(plan.solver, solves=True).title}" if solves else ""
