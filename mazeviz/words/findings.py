"""What a finished comparison shows: a table of measures and one sentence."""

from typing import NamedTuple

from mazeviz.analysis.measures import MEASURES, Measures, measure, title_of
from mazeviz.model.maze import Maze, counted
from mazeviz.playback.scene import Scene
from mazeviz.words.comparison import race_sentence, sentence
from mazeviz.words.narration import counters, moves_made


class Outcome(NamedTuple):
    heads: list[str]
    rows: list[tuple[str, list[str]]]
    sentence: str


def of_mazes(titles: list[str], mazes: list[Maze]) -> Outcome:
    measures: list[Measures] = [measure(maze) for maze in mazes]
    has_loops = any(found.loops for found in measures)
    columns = {
        title_of(key, has_loops): [kind.format(found[key]) for found in measures]
        for key, kind in MEASURES.items()
    }
    if len({(found.loops, found.regions) for found in measures}) > 1:
        # These tell a perfect maze from a broken one. They replace the estimated longest path.
        counts = {
            "Passages": [found.cells - found.regions + found.loops for found in measures],
            "Loops": [found.loops for found in measures],
            "Regions": [found.regions for found in measures],
        }
        columns.pop(title_of("longest_path", loops=True), None)
        columns = {head: [f"{n:,}" for n in column] for head, column in counts.items()} | columns
    rows = [list(row) for row in zip(*columns.values())]
    return Outcome(list(columns), list(zip(titles, rows)), sentence(titles, measures))


def of_race(scenes: list[Scene]) -> Outcome:
    """The scenes are the last ones of their runs."""
    titles, results = [scene.spec.title for scene in scenes], [s.result for s in scenes if s.result]
    heads = [*(label for label, _ in counters(scenes[0])), "Outcome"]
    rows = [[*(value for _, value in counters(s)), r.outcome] for s, r in zip(scenes, results)]
    kept = [index for index in range(len(heads)) if any(row[index] != "–" for row in rows)]
    heads, *rows = ([row[index] for index in kept] for row in (heads, *rows))
    words = race_sentence(titles, results, [scene.reached for scene in scenes])
    # Cells explored understate the work of a mouse, which walks back out of each dead end.
    walked = [(moves_made(s), s.spec.title) for s in scenes if s.result and s.result.path]
    if walked and (most := max(walked))[0] > min(r.moves or 0 for r in results if r.path):
        words += f" {most[1]} walked {counted(most[0], 'move')}."
    return Outcome(heads, list(zip(titles, rows)), words)
