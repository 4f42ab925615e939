"""Pauses before each jump, asks the class where it will land, and explains the answer."""

from mazeviz.playback.player import Player
from mazeviz.playback.run import Moment, flagged
from mazeviz.playback.scene import Scene
from mazeviz.recording.chunks import JUMP
from mazeviz.words.narration import why_there

DETERMINED = ("stack", "queue")


class Quiz:
    def __init__(self, player: Player) -> None:
        self._player, self.on = player, False
        self._asked: int | None = None  # the step before the jump
        self.guess: int | None = None

    @property
    def possible(self) -> bool:
        player, scene = self._player, self._player.scenes()[0]
        orders = {scene.order, player.order_at(0), scene.run.solver and scene.run.solver.order}
        return player.plan.panes == 1 and (self.on or not orders.isdisjoint(DETERMINED))

    def gate(self, moment: Moment, until: int) -> Moment | None:
        while self.on and (jump := self._player.find(flagged(JUMP), until, since=moment)):
            before = jump[0] - 1
            if self._player.order_at(before) in DETERMINED and self._asked != before:
                self._asked, self.guess = before, None
                return before, 0
            moment = jump
        return None

    def _at(self, offset: int) -> bool:
        player = self._player
        return self.on and not player.direction and self._asked == player.step - offset

    @property
    def asking(self) -> bool:
        return self._at(0)

    @property
    def answering(self) -> bool:
        return self._at(1)

    def reveal(self, guess: int | None = None) -> None:
        self.guess = guess
        self._player.step_by(1)

    def forget(self) -> None:
        self._asked = None

    def words(self, scene: Scene) -> str:
        if self.asking:
            who = "the mouse go" if scene.algorithm.mouse else "the search look"
            return f"Where will {who} next? Read the {scene.order}, and click the cell."
        if not self.answering or scene.order_of_step not in DETERMINED:
            return ""
        if self.guess is None:
            return why_there(scene)
        verdict = "Right!" if self.guess == scene.actor() else f"Not {scene.name(self.guess)}."
        return f"{verdict} {why_there(scene)}"
