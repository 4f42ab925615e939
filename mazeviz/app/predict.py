"""Pauses before each jump, asks the class where it will land, and explains the answer."""

from mazeviz.playback.player import Player, flagged
from mazeviz.playback.run import Moment
from mazeviz.playback.scene import Scene
from mazeviz.recording.chunks import JUMP
from mazeviz.words.narration import why_there

DETERMINED = ("stack", "queue")


class Quiz:
    def __init__(self, player: Player) -> None:
        self._player, self.on = player, False
        self._asked: tuple[object, int] | None = None  # the run, and the step before the jump
        self.guess: int | None = None

    def gate(self, moment: Moment, until: int) -> Moment | None:
        run = self._player.runs[0]
        while self.on and (jump := run.find(flagged(JUMP), moment, until)):
            tape, _ = run.locate(jump)
            order = run.order_at(jump[0] - 1) if tape is run.carving else tape.spec.order
            if order in DETERMINED and self._asked != (run, jump[0] - 1):
                self._asked, self.guess = (run, jump[0] - 1), None
                return jump[0] - 1, 0
            moment = jump
        return None

    def _at(self, offset: int) -> bool:
        player = self._player
        return (
            self.on
            and not player.direction
            and self._asked == (player.runs[0], player.step - offset)
        )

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
