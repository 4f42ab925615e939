"""Sizes of paper, in points."""

MM = 72 / 25.4
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (612.0, 792.0),
    "a5": (148 * MM, 210 * MM),
    "a3": (297 * MM, 420 * MM),
    "a2": (420 * MM, 594 * MM),
    "a1": (594 * MM, 841 * MM),
    "a0": (841 * MM, 1189 * MM),
    "tabloid": (792.0, 1224.0),
}


def paper_size(paper: str, like: tuple[int, int]) -> tuple[float, float]:
    """The sheet lies on its side for what is clearly wider than it is tall."""
    short, long = PAPERS[paper]
    return (long, short) if like[0] > 1.1 * like[1] else (short, long)
