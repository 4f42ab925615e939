"""Exam sheets: a trace question for each pupil, then the key. Lengths are in points."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from mazeviz.analysis.trace_table import TraceRow
from mazeviz.common.errors import known
from mazeviz.export.pictures.drawing import Bounds, goal_marks, layers, start_mark
from mazeviz.export.pictures.framing import Placing
from mazeviz.export.pictures.lettering import CAPITAL, fitted, tidy_title, width_of
from mazeviz.export.pictures.pdf import CENTRE, RIGHT, PdfDocument
from mazeviz.export.sheets.class_set import CHOOSING, check_count
from mazeviz.export.sheets.layout import GUTTER, MARGIN, PAPERS
from mazeviz.export.sheets.questions import Exam, ExamQuestion, choose_questions, weighs_mud
from mazeviz.model.maze import Maze, counted
from mazeviz.playback.view import View
from mazeviz.render.theme import PRINT, load_theme, mix
from mazeviz.words.exam_rules import RULES, sentences_for
from mazeviz.words.trace_columns import columns_of

TEXT, LEADING = 9.0, 11.0
WALL = 0.08  # of a cell
# The room for the maze, on a pupil's sheet and in the key
MAZE_WIDTH, MAZE_HEIGHT, KEY_MAZE_WIDTH = 200.0, 210.0, 125.0
TALLEST_ROW, TALLEST_KEY_ROW = 26.0, 14.0
# The frontier takes the width that is left.
WIDTHS = {"step": 26, "skipped": 104, "cell": 32, "from": 32, "moves": 36, "joined": 64}
NUMBER_WIDTH, RANKED_JOINED_WIDTH, RANKED_SKIPPED_WIDTH = 22, 104, 42
# These would cover the names and costs of cells.
_MARKS = ("ripples", "start", "play", "goal")


def write_exam(
    exam: Exam, path: Path, count: int, title: str = "", paper: str = "a4"
) -> Iterator[float]:
    """Yields progress from 0 to 1. The limits are checked first, and the file is written last."""
    check_count(count)
    size, title = PAPERS[known("paper", paper, PAPERS)], tidy_title(title)
    questions = yield from choose_questions(exam, count)
    booklet = ExamBooklet(path, size, title or RULES[str(exam.spec)].title)
    # Every sheet has the same blank rows, so that they do not tell where a search ends.
    rows = max(len(question.rows) for question in questions) + exam.spec.algorithm.solves
    for number, question in enumerate(questions, 1):
        booklet.sheet(number, question, rows)
        yield CHOOSING + (1 - CHOOSING) * number / (count + 1)
    booklet.key(questions)
    booklet.document.save()
    yield 1.0


def rules_of(question: ExamQuestion) -> list[str]:
    maze = question.maze
    start = maze.grid.name(question.rows[0].cell)
    goals = [maze.grid.name(goal) for goal in maze.goals]
    return sentences_for(str(question.spec), question.spec.order, maze.order, start, goals)


def _wrapped(text: str, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", "regular", TEXT) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


class ExamBooklet:
    def __init__(self, path: Path, size: tuple[float, float], title: str) -> None:
        self.document = PdfDocument(path, *size, title)
        self._title = title
        self._page = Bounds(MARGIN, MARGIN, size[0] - 2 * MARGIN, size[1] - 2 * MARGIN)
        theme = load_theme(PRINT)
        self._faint = mix(theme.ink, theme.floor, 0.6)
        light = mix(theme.ink, theme.floor, 0.87)
        self._theme = replace(theme, solid=self._faint, mud=light)

    def sheet(self, number: int, question: ExamQuestion, rows: int) -> None:
        page, write, ink = self._page, self.document.write, self._theme.text
        right, bottom = page.left + page.width, page.top + page.height
        for line, size, drop in fitted(self._title, page.width - 60, 24, 17):
            write(line, page.left, page.top + drop, size, ink, "medium")
        write(f"No. {number}", right, page.top + 18, 13, ink, "medium", RIGHT)
        self._blank("Name", page.top + 44, page.left + 300)
        top = page.top + 56
        space = Bounds(page.left, top, MAZE_WIDTH, MAZE_HEIGHT)
        below_maze = self._maze(question, space, answered=False)
        left = page.left + MAZE_WIDTH + 14
        top = max(below_maze, self._rules(question, left, top, right - left)) + 10
        solves = question.spec.algorithm.solves
        table = Bounds(page.left, top, page.width, bottom - top - (26 if solves else 0))
        blank: list[TraceRow | None] = [None] * (rows - 1)
        below_table = self._table(question, [question.rows[0], *blank], table, TALLEST_ROW)
        if solves:
            self._blank("Path, from start to goal", below_table + 24, right)
        self.document.end_page()

    def key(self, questions: list[ExamQuestion]) -> None:
        page, write, ink = self._page, self.document.write, self._theme.text
        height = (page.height - 30 - GUTTER) / 2
        for first in range(0, len(questions), 2):
            x = page.left + write("Answer key", page.left, page.top + 16, 16, ink, "medium") + 24
            right = page.left + page.width
            for line, size, drop in fitted(self._title, right - x, 22, 11):
                write(line, right, page.top + drop, size, ink, "medium", RIGHT)
            for place, question in enumerate(questions[first : first + 2]):
                top = page.top + 30 + place * (height + GUTTER)
                self._answer(first + place + 1, question, page._replace(top=top, height=height))
            self.document.end_page()

    def _answer(self, number: int, question: ExamQuestion, card: Bounds) -> None:
        write, ink = self.document.write, self._theme.text
        maze, plan, y = question.maze, question.plan, card.top + TEXT
        write(f"No. {number}", card.left, y, 11, ink, "medium")
        needs_more = plan.maze or plan.recipe.mask or plan.recipe.text
        if not (needs_more or plan.algorithms[0].algorithm.path):
            command = " ".join(["mazeviz", *plan.command(View())])
            write(command, card.left + 44, y, 8, ink, within=card.width - 44)
        self._maze(question, Bounds(card.left, y + 6, KEY_MAZE_WIDTH, 170), answered=True)
        left = KEY_MAZE_WIDTH + 8
        table = Bounds(card.left + left, y + 8, card.width - left, card.height - 34)
        bottom = self._table(question, list(question.rows), table, TALLEST_KEY_ROW)
        if question.path:
            moves = counted(len(question.path) - 1, "move")
            if weighs_mud(question.spec):
                moves += f", cost {sum(map(maze.cost, question.path[1:]))}"
            path = " ".join(map(maze.grid.name, question.path))
            write(f"Path: {path} ({moves})", table.left, bottom + 13, TEXT, ink, within=table.width)

    def _rules(self, question: ExamQuestion, left: float, top: float, width: float) -> float:
        """Returns where they end."""
        write, ink, y = self.document.write, self._theme.text, top + TEXT
        spare = " You may not need every row." if question.spec.algorithm.solves else ""
        write(f"Complete the table by these rules.{spare}", left, y, TEXT, ink, "medium")
        for number, sentence in enumerate(rules_of(question), 1):
            y += 2.5
            write(f"{number}.", left, y + LEADING, TEXT, ink, "medium")
            for line in _wrapped(sentence, width - 12):
                y += LEADING
                write(line, left + 12, y, TEXT, ink)
        return y

    def _maze(self, question: ExamQuestion, space: Bounds, answered: bool) -> float:
        """Each cell has its name, and any cost. Returns where the picture ends."""
        maze, grid, theme = question.maze, question.maze.grid, self._theme
        solves = question.spec.algorithm.solves
        scale = min((space.width - 4) / grid.columns, (space.height - 4) / grid.rows, 48)
        placing = Placing(space.left + 2, space.top + 2, scale)
        # A gap in the outer wall leads nowhere, and mud that is not weighed would only mislead.
        costs = maze.costs if weighs_mud(question.spec) else None
        shown = replace(maze, gaps=(), costs=costs)
        if not (solves or answered):
            shown = Maze.of(grid, maze.floor)
        drawn = [layer for layer in layers(shown, theme, []) if layer.role not in _MARKS]
        ground = [layer for layer in drawn if layer.fill]
        self.document.draw(ground, placing)
        xs = [placing.x + column * scale for column in range(grid.columns + 1)]
        ys = [placing.y + row * scale for row in range(grid.rows + 1)]
        self._rule_grid(xs, ys, 0.3)
        walls = [layer._replace(width=WALL) for layer in drawn if not layer.fill]
        self.document.draw(walls, placing)
        self._label_cells(shown, placing)
        corner = 0.22 - 0.22j
        first = complex(*grid.centre(question.rows[0].cell))
        disc, _ = start_mark(first + corner, 0.24, theme)  # its arrow would suggest a direction
        self.document.draw([disc], placing)
        if solves:
            goals = np.array([complex(*grid.centre(goal)) for goal in maze.goals])
            self.document.draw([goal_marks(goals + corner, 0.24, theme)], placing)
        return placing.y + grid.rows * scale + 2

    def _label_cells(self, maze: Maze, placing: Placing) -> None:
        write, scale = self.document.write, placing.scale
        size = min(TEXT, 0.26 * scale)
        for cell in maze.cells:
            column, row = maze.grid.place(cell)
            x, y = placing.x + column * scale, placing.y + row * scale
            name = maze.grid.name(cell)
            write(name, x + 0.13 * scale, y + 0.13 * scale + CAPITAL * size, size, self._theme.text)
            if maze.cost(cell) > 1:
                cost, middle = f"cost {maze.cost(cell)}", x + scale / 2
                write(cost, middle, y + 0.8 * scale, size, self._theme.text, "medium", CENTRE)

    def _table(
        self, question: ExamQuestion, rows: list[TraceRow | None], space: Bounds, tallest: float
    ) -> float:
        """A row that is None is left blank. Returns where the table ends."""
        write, spec = self.document.write, question.spec
        wanted = RULES[str(spec)].columns
        columns = columns_of(spec, question.maze.grid, spec.order or "path")
        columns = [column for column in columns if column.key in wanted]
        usual = dict(WIDTHS)
        if spec.order == "priority":
            usual |= {"joined": RANKED_JOINED_WIDTH, "skipped": RANKED_SKIPPED_WIDTH}
        share = space.width / self._page.width
        widths = [share * usual.get(column.key, NUMBER_WIDTH) for column in columns[:-1]]
        edges = (space.left + np.cumsum([0, *widths, space.width - sum(widths)])).tolist()
        heading = 15.0
        height = min(tallest, (space.height - heading) / len(rows))
        levels = [space.top, *(space.top + heading + n * height for n in range(len(rows) + 1))]
        size = min(TEXT * (1 + share) / 2, 0.7 * height)
        for column, left, right in zip(columns, edges, edges[1:]):
            texts = [wanted[column.key] or column.heading]
            for number, row in enumerate(rows, 1):
                if row:
                    texts.append(column.text(row).replace(" ", "  ") or "–")
                else:
                    texts.append(str(number) if column.key == "step" else "")
            for text, top, bottom in zip(texts, levels, levels[1:]):
                weight = "medium" if top == space.top else "regular"
                y = (top + bottom + CAPITAL * size) / 2
                write(text, left + 3, y, size, self._theme.text, weight, within=right - left - 6)
        self._rule_grid(edges, levels, 0.5)
        under_heading = complex(edges[0], levels[1]), complex(edges[-1], levels[1])
        self.document.lines([under_heading], self._theme.ink, 0.8)
        return levels[-1]

    def _rule_grid(self, xs: list[float], ys: list[float], width: float) -> None:
        across = [(complex(xs[0], y), complex(xs[-1], y)) for y in ys]
        down = [(complex(x, ys[0]), complex(x, ys[-1])) for x in xs]
        self.document.lines(across + down, self._faint, width)

    def _blank(self, label: str, y: float, right: float) -> None:
        left = self._page.left
        left += self.document.write(label, left, y, 10, self._theme.text) + 5
        self.document.lines([(complex(left, y + 1), complex(right, y + 1))], self._theme.ink)
