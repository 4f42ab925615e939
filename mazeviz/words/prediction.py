"""Predict's questions, and what it says of an answer."""

from mazeviz.analysis.prediction import Mistake, Prediction
from mazeviz.playback.scene import Scene
from mazeviz.words.narration import narrate, why_there

# By what decides the answer
QUESTIONS = {
    "stack": "Where will {who} next? Read the stack, and click the cell.",
    "queue": "Where will {who} next? Read the queue, and click the cell.",
    "priority": "Where will {who} next? Compare the waiting cells, and click one.",
}
ANY_QUESTION = "Where will {who} next? Click the cell."
IN_ORDER = "Where will {who} next? The order is {order}. Click the cell."
MISTAKES = {
    "stale": "Not {guess}: it has been visited, so its entry is stale.",
    "visited": "Not {guess}: it has been visited already.",
    "absent": "Not {guess}: it is not waiting.",
    "oldest": "Not {guess}: that is the oldest entry; a stack gives the newest.",
    "older": "Not {guess}: a newer entry lies above it.",
    "newest": "Not {guess}: that is the newest entry; a queue gives the oldest.",
    "newer": "Not {guess}: an older entry is ahead of it.",
    "higher": "Not {guess}: its {label} is {high:,}, and the lowest is {low:,}.",
    "tie": "Not {guess}: its {label} is {low:,} too, but of equals the oldest goes first.",
    "far": "Not {guess}: this move goes to a neighbour.",
    "wall": "Not {guess}: a wall is in the way.",
    "retreat": "Not {guess}: from a dead end it goes back the way that it came.",
    "hand": "Not {guess}: its hand would leave the wall.",
    "uphill": "Not {guess}: it goes to the lowest number.",
    "marks": "Not {guess}: the marks and the order {order} lead elsewhere.",
    "later": "Not {guess}: {answer} comes before it in the order of neighbours.",
    "rule": "Not {guess}: the search goes outward in the order that it reached the cells.",
}


def _order(scene: Scene) -> str:
    return scene.maze.order if scene.maze else scene.run.plan.recipe.order


def asking(scene: Scene, question: Prediction) -> str:
    """A retreat is asked for like any other move, so that the words give nothing away."""
    walking = IN_ORDER if _order(scene) and scene.algorithm.takes_order else ANY_QUESTION
    who = "the mouse go" if scene.algorithm.mouse else "the search look"
    return QUESTIONS.get(question.rule, walking).format(who=who, order=_order(scene))


def answering(scene: Scene, question: Prediction, guessed: bool, mistake: Mistake | None) -> str:
    reason = why_there(scene) if question.rule in QUESTIONS else narrate(scene)
    if not mistake:
        return f"Right! {reason}" if guessed else reason
    high, low = mistake.priorities
    fault = MISTAKES[mistake.kind].format(
        guess=scene.name(mistake.guess),
        answer=scene.name(mistake.answer),
        label=scene.algorithm.labels,
        order=_order(scene),
        high=high,
        low=low,
    )
    return f"{fault} {reason}"


def with_score(words: str, right: int, answered: int) -> str:
    return f"{words} Score: {right} of {answered}." if answered else words
