"""The trace table, up to the playhead."""

from functools import partial

from pygame import Rect

from mazeviz.analysis.trace_table import AFTERWARDS, TraceRow, row_at
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.playback.player import Player
from mazeviz.playback.scene import Scene
from mazeviz.recording.tape import Tape
from mazeviz.render.paint import SMALL, cut
from mazeviz.words.trace_columns import Column, columns_of

ROW = 22
ENTRIES = 24  # more than a row has room for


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

        def write(line: Rect, texts: list[str], face: str = "regular") -> None:
            for text, width in zip(texts, [*widths[:-1], line.width]):
                box = cut(line, "left", width)
                p.text(text, box.midleft, SMALL, face=face, within=box.width)

        write(p.cut(rect, "top", ROW), [column.heading for column in columns], "medium")
        p.rule(p.cut(rect, "top", 2))
        first_step = scene.moment[0] - scene.tally.steps
        for row in rows:
            line = p.cut(rect, "top", ROW)
            if row.step == scene.tally.steps:
                p.fill(line.inflate(p.px(12), 0), p.theme.lit)
            go = partial(self._player.go, (first_step + row.step, 0))
            self._ui.area(
                Area(line.copy(), f"trace/{row.step}", "Go to this step", go, cell=row.cell)
            )
            texts = [column.text(row) for column in columns]
            if columns[-1].key == "frontier" and row.waiting > len(row.frontier):
                texts[-1] += " …"
            write(line, texts)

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
