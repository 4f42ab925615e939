"""The words of the variables panel."""

from mazeviz.model.variables import Variable
from mazeviz.recording.call_log import CELL_LIMIT, EVENT_LIMIT

ABSENCES = {
    "idle": "No function is running.",
    "large": f"Variables are shown for mazes of up to {CELL_LIMIT:,} cells.",
    "long": f"Variables are shown for the first {EVENT_LIMIT:,} events.",
    "differs": "A second run went another way, so the variables of this one cannot be read.",
    "pending": "Catching up…",
}


def size_of(variable: Variable) -> str:
    return {0: "empty", 1: "1 entry"}.get(variable.size or 0, f"{variable.size:,} entries")


def calls_heading(depth: int, shown: int) -> str:
    if depth == shown:
        return "Calls"
    return f"Calls: the last {shown} of {depth:,}"
