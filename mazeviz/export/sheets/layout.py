"""How sheets of paper divide into cards, one maze to a card. Lengths are in points."""

from dataclasses import dataclass

from mazeviz.common.errors import BadInput, known
from mazeviz.export import paper as sizes
from mazeviz.export.paper import MM
from mazeviz.export.pictures.drawing import Bounds

PAPERS = {name: sizes.PAPERS[name] for name in ("a4", "letter")}
# Cards to a page: how many along the paper's short side, and along its long side.
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
MARGIN, GUTTER = 13 * MM, 10 * MM
FINEST_CELL, LARGEST_CELL = 1.5 * MM, 20 * MM
# A page lies on its side only if that makes the maze this much larger.
WORTH_TURNING = 1.15
# Heights, in multiples of the text size: above a pupil's maze, below it, and above an answer.
HEAD, FOOT, CAPTION = 6.2, 2.3, 1.6
LEGEND = 1.6  # the line that explains mud
KEY_HEAD, KEY_TEXT = 44.0, 9.0


@dataclass(frozen=True)
class SheetLayout:
    """Pages of equal cards below a heading, each card with room for text above and below."""

    width: float
    height: float
    per_page: int
    text: float
    above: float
    below: float = 0.0
    heading: float = 0.0

    @property
    def cards(self) -> list[Bounds]:
        columns, rows = PER_PAGE[self.per_page][:: -1 if self.width > self.height else 1]
        across = (self.width - 2 * MARGIN + GUTTER) / columns
        down = (self.height - 2 * MARGIN - self.heading + GUTTER) / rows
        top = MARGIN + self.heading
        return [
            Bounds(MARGIN + column * across, top + row * down, across - GUTTER, down - GUTTER)
            for row in range(rows)
            for column in range(columns)
        ]

    def space(self, card: Bounds) -> Bounds:
        """The part of a card that is left for the maze."""
        height = card.height - self.above - self.below
        return card._replace(top=card.top + self.above, height=height)

    def scale(self, inked: Bounds) -> float:
        space = self.space(self.cards[0])
        return min(space.width / inked.width, space.height / inked.height, LARGEST_CELL)


def pupils_layout(inked: Bounds, paper: str, per_page: int) -> SheetLayout:
    """The layout for the worksheets, or a refusal if the maze would be too fine to print."""
    short, long = PAPERS[known("paper", paper, PAPERS)]
    if per_page not in PER_PAGE:
        raise BadInput(f"a page holds 1, 2, 4 or 6 mazes, not {per_page}")
    text = {1: 11.0, 2: 10.0}.get(per_page, 8.0)
    upright, turned = (
        SheetLayout(width, height, per_page, text, HEAD * text, FOOT * text)
        for width, height in [(short, long), (long, short)]
    )
    scale = upright.scale(inked)
    layout = turned if turned.scale(inked) > WORTH_TURNING * scale else upright
    if layout.scale(inked) < FINEST_CELL <= turned.scale(inked):
        return turned
    if layout.scale(inked) < FINEST_CELL:
        fewer = " or fewer to a page" if per_page > 1 else ""
        raise BadInput(
            f"the maze is too fine to print: its cells would be under {FINEST_CELL / MM:g} mm; "
            f"use a smaller size{fewer}"
        )
    return layout


def key_layout(inked: Bounds, pupils: SheetLayout, count: int) -> SheetLayout:
    """As many answers to a page as can be read, on paper that lies the same way."""
    layouts = [
        SheetLayout(pupils.width, pupils.height, n, KEY_TEXT, CAPTION * KEY_TEXT, heading=KEY_HEAD)
        for n in PER_PAGE
    ]
    legible = [key for key in layouts if key.scale(inked) >= FINEST_CELL] or layouts[:1]
    return next((key for key in legible if key.per_page >= count), legible[-1])
