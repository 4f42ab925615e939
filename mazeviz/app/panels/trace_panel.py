"""The trace table, up to the playhead."""

from functools import partial

from pygame import Rect

from mazeviz.analysis.trace_table import AFTERWARDS, TraceRow, row_at
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.playback.player import Player
from mazeviz.playback.scene import Scene
from mazeviz.recording.tape import Tape
from mazeviz.render.fonts import wrapped
from mazeviz.render.paint import SMALL, Painter, cut
from mazeviz.words.trace_columns import Column, columns_of

ROW, FOLLOWING_LINE, INDENT = 22, 18, 20  # points
ENTRIES = 100  # of a frontier; the rest are counted


def _frontier_lines(p: Painter, text: str, waiting: int, width: int, most: int) -> list[str]:
    """A frontier in at most so many lines, the last of which counts the entries left out."""
    spaced = text.replace(" ", "\N{NO-BREAK SPACE} ")  # so that each entry reads as one
    lines = list(wrapped(spaced, "regular", p.px(SMALL), width)) if text else []
    if len(lines) > most or len(text.split()) < waiting:
        lines = lines[: most - 1]
        lines.append(f"and {waiting - len(' '.join(lines).split()):,} more")
    return lines


def _height(p: Painter, lines: list[str]) -> int:
    return p.px(ROW) + len(lines) * p.px(FOLLOWING_LINE)


class TracePanel:
    def __init__(self, ui: Ui, player: Player) -> None:
        self._ui, self._player = ui, player
        self._rows: dict[tuple[Tape, int], TraceRow] = {}  # those that are complete

    def draw(self, rect: Rect, scene: Scene) -> None:
        p, rect = self._ui.large, rect.copy()
        if scene.endless:
            return p.paragraph("An endless maze has no trace table.", rect)
        rows = self._latest(scene, rect.height // p.px(ROW) - 1)
        columns = self._columns(scene)
        widths = [
            max(
                p.width(text, SMALL, "medium") for text in (column.heading, *map(column.text, rows))
            )
            + p.px(14)
            for column in columns
        ]

        # A frontier that is too long for its column goes below the rest of its row.
        last = columns[-1]
        below = last.key == "frontier" and sum(widths) - p.px(14) > rect.width
        if below:
            columns.pop()

        def write(line: Rect, texts: list[str], face: str = "regular") -> None:
            for text, width in zip(texts, [*widths[: len(texts) - 1], line.width]):
                box = cut(line, "left", width)
                p.text(text, box.midleft, SMALL, face=face, within=box.width)

        def write_below(box: Rect, lines: list[str], face: str = "regular") -> None:
            for text in lines:
                at = p.cut(box, "top", FOLLOWING_LINE).move(p.px(INDENT), -p.px(2)).midleft
                p.text(text, at, SMALL, face=face)

        write(p.cut(rect, "top", ROW), [column.heading for column in columns], "medium")
        write_below(rect, [last.heading] if below else [], "medium")
        p.rule(p.cut(rect, "top", 2))
        first_step = scene.moment[0] - scene.tally.steps
        for row, lines in self._fitting(rect, rows, last if below else None):
            box = cut(rect, "top", _height(p, lines))
            if row.step == scene.tally.steps:
                p.fill(box.inflate(p.px(12), 0), p.theme.lit)
            go = partial(self._player.go, (first_step + row.step, 0))
            self._ui.area(
                Area(box.copy(), f"trace/{row.step}", "Go to this step", go, cell=row.cell)
            )
            write(p.cut(box, "top", ROW), [column.text(row) for column in columns])
            write_below(box, lines)

    def _fitting(
        self, rect: Rect, rows: list[TraceRow], below: Column | None
    ) -> list[tuple[TraceRow, list[str]]]:
        """The latest rows that fit, each with the lines below it. Two always do."""
        p, room = self._ui.large, rect.height
        most = max(1, (room // 2 - p.px(ROW)) // p.px(FOLLOWING_LINE))
        fitting: list[tuple[TraceRow, list[str]]] = []
        for row in reversed(rows):
            width = rect.width - p.px(INDENT)
            lines = _frontier_lines(p, below.text(row), row.waiting, width, most) if below else []
            room -= _height(p, lines)
            if room < 0:
                break
            fitting.insert(0, (row, lines))
        return fitting

    def _columns(self, scene: Scene) -> list[Column]:
        """There is room only for those that matter most."""
        idle = {"skipped", "from"} if scene.order else {"skipped", "joined", "frontier"}
        idle |= {"event"} if scene.search else set()
        idle |= {"joined"} if scene.order == "path" else set()
        columns = columns_of(scene.spec, scene.grid, scene.order)
        return [column for column in columns if column.key not in idle]

    def _latest(self, scene: Scene, count: int) -> list[TraceRow]:
        tape, steps = scene.tape, scene.tally.steps
        wanted = range(max(tape.recording.first_step + 1, steps - count + 1), steps + 1)
        rows = [
            (step < steps and self._rows.get((tape, step)))
            or row_at(scene.run, tape, step, scene.position, ENTRIES)
            for step in wanted
        ]
        self._rows = {(tape, row.step): row for row in rows[:-1]}
        return [row for row in rows if not isinstance(row.event, AFTERWARDS)]
