"""Which steps a class can predict from what it sees, and what is wrong with a guess."""

from typing import NamedTuple

from mazeviz.model import events as ev
from mazeviz.model.layers import Mark
from mazeviz.playback.run import Moment, Run
from mazeviz.playback.scene import PREDICTABLE, Scene
from mazeviz.recording.tape import Tape
from mazeviz.running.catalogue import Spec

MOVING = (ev.Carve, ev.Move, ev.Visit, ev.Retreat, ev.Drop)


class Prediction(NamedTuple):
    moment: Moment  # all that decides the answer has happened, and nothing that tells it
    answer: int
    # What decides it: the frontier's order, "retreat", "order" (of neighbours) or "rule".
    rule: str


class Mistake(NamedTuple):
    kind: str
    guess: int
    answer: int
    priorities: tuple[int, int] = (0, 0)  # of the guess and the answer


def walking_rule(spec: Spec, order: str) -> str:
    """What decides the moves that come from no frontier; empty if it is chance, or not known."""
    algorithm = spec.algorithm
    if algorithm.solves and not (algorithm.chooses or algorithm.path):
        return "rule"
    return "order" if order and algorithm.takes_order else ""


def is_predictable(spec: Spec, order: str, frontier: str) -> bool:
    return frontier in PREDICTABLE or spec.algorithm.trail or bool(walking_rule(spec, order))


def question_for(run: Run, step: int) -> Prediction | None:
    """None unless the step goes to a cell that is determined."""
    tape, end = run.locate((step, 0))
    recording = tape.recording
    own_step = recording.tally(end).steps
    found, before = recording.step_at(own_step), recording.step_at(own_step - 1)
    if not (found and before):
        return None
    answer, here = (int(chunk.actors[index]) for chunk, index, _ in (found, before))
    events = recording.events(recording.position(own_step - 1), end)
    if not isinstance(events[-1], MOVING) or answer == here or here < 0:
        return None
    pops = [index for index, event in enumerate(events) if isinstance(event, ev.Pop)]
    if pops and events[pops[-1]].other == answer:
        order = run.order_at(step - 1) if tape is run.carving else tape.spec.order
        return Prediction((step - 1, pops[0]), answer, order) if order in PREDICTABLE else None
    retreats = isinstance(events[-1], ev.Retreat) and tape.spec.algorithm.trail
    rule = "retreat" if retreats else walking_rule(tape.spec, _order_of(run, tape))
    if not rule or (isinstance(events[-1], ev.Visit) and events[-1].cell == answer):
        return None
    # The numbers of a new flood are part of the question.
    shown = [index + 1 for index, event in enumerate(events) if isinstance(event, ev.Number)]
    return Prediction((step - 1, max(shown, default=0)), answer, rule)


def _order_of(run: Run, tape: Tape) -> str:
    return run.maze.order if run.maze and tape is not run.carving else run.plan.recipe.order


def mistake_in(scene: Scene, question: Prediction, guess: int) -> Mistake:
    """`scene` is that of the question's moment."""
    if question.rule in PREDICTABLE:
        return _frontier_mistake(scene, question, guess)
    here, grid = scene.actor(), scene.grid
    if not scene.algorithm.mouse:
        kind = "rule"
    elif guess not in grid.neighbours(here):
        kind = "far"
    elif scene.solving and scene.maze and guess not in scene.maze.exits(here):
        kind = "wall"
    elif question.rule == "retreat":
        kind = "retreat"
    elif scene.algorithm.hand:
        kind = "hand"
    elif scene.shows(ev.Number):
        numbers = scene.layers.numbers(slice(None))
        kind = "uphill" if numbers[guess] > numbers[question.answer] else "later"
    elif scene.shows(ev.Chalk):
        kind = "marks"
    else:
        kind = "visited" if _is_visited(scene, guess) else "later"
    return Mistake(kind, guess, question.answer)


def _is_visited(scene: Scene, cell: int) -> bool:
    layers = scene.layers
    return bool(layers.marks[cell] > Mark.WAITING if scene.solving else layers.floor[cell])


def _frontier_mistake(scene: Scene, question: Prediction, guess: int) -> Mistake:
    entries = scene.entries(scene.tally.waiting)
    fresh = [entry for entry in entries if not scene.is_stale(entry)]
    cells = [entry.cell for entry in fresh]
    priorities = 0, 0
    if guess not in cells:
        stale = any(entry.cell == guess for entry in entries)
        kind = "stale" if stale else "visited" if _is_visited(scene, guess) else "absent"
    elif question.rule == "stack":
        kind = "oldest" if guess == cells[0] else "older"
    elif question.rule == "queue":
        kind = "newest" if guess == cells[-1] else "newer"
    else:
        priorities = fresh[cells.index(guess)].priority, fresh[0].priority
        kind = "tie" if priorities[0] == priorities[1] else "higher"
    return Mistake(kind, guess, question.answer, priorities)
