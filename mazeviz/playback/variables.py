"""The calls and variables at the playhead."""

import math
from typing import NamedTuple

from mazeviz.model.variables import Call, CallStack
from mazeviz.playback.scene import Scene
from mazeviz.recording.call_log import CELL_LIMIT, EVENT_LIMIT


class Variables(NamedTuple):
    """Without calls, `absence` says why: "idle", "large", "long", "differs" or "pending"."""

    stack: CallStack = CallStack((), 0)
    changed: frozenset[str] = frozenset()  # in the running call, since the step or event before
    absence: str = ""


def variables_at(scene: Scene, deadline: float = math.inf) -> Variables:
    """The first call for a tape starts a second run of its job."""
    if scene.endless or scene.grid.size > CELL_LIMIT:
        return Variables(absence="large")
    if scene.position > EVENT_LIMIT:
        return Variables(absence="long")
    if scene.event is None:
        return Variables(absence="idle")
    log = scene.tape.call_log()
    log.fill(scene.position, deadline)
    if (stack := log.at(scene.position)) is None:
        return Variables(absence="differs" if log.ended else "pending")
    if not log.agrees(scene.position, scene.event):
        return Variables(absence="differs")
    if not stack.calls:
        return Variables(absence="idle")
    step_before = scene.tape.recording.position(scene.tally.steps - 1)
    before = log.at(scene.position - 1 if scene.mid_step else step_before)
    earlier = _same_call(stack, before) if before else None
    changed = set(stack.calls[-1].variables) - set(earlier.variables if earlier else ())
    return Variables(stack, frozenset(variable.name for variable in changed))


def _same_call(stack: CallStack, before: CallStack) -> Call | None:
    """The running call as it was at an earlier moment, if it had begun by then."""
    deeper = before.depth - stack.depth
    if not 0 <= deeper < len(before.calls):
        return None
    call = before.calls[-1 - deeper]
    return call if call.function == stack.calls[-1].function else None
