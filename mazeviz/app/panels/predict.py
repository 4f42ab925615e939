"""Pauses before a step, asks the class where it will go, explains the answer and keeps a score."""

from mazeviz.analysis.prediction import (
    MOVING,
    Mistake,
    Prediction,
    is_predictable,
    mistake_in,
    question_for,
)
from mazeviz.common.arrays import Ints
from mazeviz.model.batch import among
from mazeviz.playback.player import Player
from mazeviz.playback.run import Moment, flagged
from mazeviz.playback.scene import Scene
from mazeviz.recording.chunks import JUMP, Chunk
from mazeviz.words import prediction


def _moves(chunk: Chunk) -> Ints:
    return chunk.steps[among(*MOVING).take(chunk.batch.kind[chunk.steps])]


class Quiz:
    """An algorithm with a frontier is asked about only its jumps, unless it is `every_step`."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.on = self.every_step = False
        self._question: Prediction | None = None
        self._mistake: Mistake | None = None
        self.guess: int | None = None
        self._answers: dict[int, bool] = {}  # by step; only the first guess counts

    @property
    def possible(self) -> bool:
        player, scene = self._player, self._player.scenes()[0]
        run, plan = scene.run, player.plan
        order = plan.maze.order if plan.maze else plan.recipe.order
        jobs = [(scene.spec, scene.order), (run.spec, player.order_at(0))]
        jobs += [(run.solver, run.solver.order)] if run.solver else []
        predictable = any(is_predictable(spec, order, frontier) for spec, frontier in jobs)
        return plan.panes == 1 and (self.on or predictable)

    def gate(self, moment: Moment, until: int) -> Moment | None:
        """Where to pause and ask, on the way to a step."""
        run = self._player.scenes()[0].run
        for tape, start in run.tapes if self.on else ():
            order = run.maze.order if run.maze else run.plan.recipe.order
            spec = tape.spec
            if not (spec.algorithm.switchable or is_predictable(spec, order, spec.order)):
                continue
            picks = flagged(JUMP) if spec.order and not self.every_step else _moves
            since, last = max(moment, (start, 0)), min(until, start + tape.steps)
            while since[0] < last and (found := run.find(picks, since, last)):
                question = question_for(run, found[0])
                if question and question != self._question:
                    self._question, self.guess, self._mistake = question, None, None
                    return question.moment
                since = found
        return None

    def _at(self, offset: int) -> bool:
        player, question = self._player, self._question
        here = question is not None and question.moment[0] == player.step - offset
        return self.on and not player.direction and here

    @property
    def asking(self) -> bool:
        return self._at(0)

    @property
    def answering(self) -> bool:
        return self._at(1) and not self._player.moment[1]

    def reveal(self, guess: int | None = None) -> None:
        player, question = self._player, self._question
        assert question
        self.guess, self._mistake = guess, None
        if guess is not None:
            self._answers.setdefault(player.step, guess == question.answer)
        if guess is not None and guess != question.answer:
            player.go(question.moment)
            self._mistake = mistake_in(player.scenes()[0], question, guess)
        player.step_by(1)

    def forget(self) -> None:
        """Let the latest question be asked again."""
        self._question = None

    def start_over(self) -> None:
        self.forget()
        self._answers.clear()

    def words(self, scene: Scene) -> str:
        if not self._question or not (self.asking or self.answering):
            return ""
        if self.asking:
            return prediction.asking(scene, self._question)
        words = prediction.answering(scene, self._question, self.guess is not None, self._mistake)
        return prediction.with_score(words, sum(self._answers.values()), len(self._answers))
