"""The table and the sentence at the end of a comparison."""

from mazeviz.playback.player import Player
from mazeviz.playback.run import Run
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.words.findings import Outcome, of_mazes, of_race
from mazeviz.workers.task import Task


class Findings:
    def __init__(self) -> None:
        self._runs: list[Run] = []
        self._task: Task[Outcome] | None = None
        self._outcome: Outcome | None = None
        self.busy = False

    def of(self, player: Player) -> Outcome | None:
        """None until the comparison has finished and been measured."""
        runs, self.busy = player.runs, False
        if len(runs) < 2 or not player.finished or any(run.error for run in runs):
            return None
        if runs is not self._runs:
            self._runs, self._task, self._outcome = runs, None, None
            if runs[0].skip_carving:
                self._outcome = of_race(player.scenes())
            else:
                titles, mazes = [run.spec.title for run in runs], [run.maze for run in runs]
                self._task = Task(
                    of_mazes, titles, mazes, heavy=runs[0].grid.size * len(runs) > SMALL_MAZE
                )
        if self._task:
            self._outcome = self._task.result()
            self.busy = self._outcome is None
        return self._outcome
