"""Pictures whose lines are regular, but not square: thick walls, oblong cells, oblong blocks."""

import numpy as np

from mazeviz.common.arrays import Bools, Ints
from mazeviz.files.blocks import block_draft, is_walled
from mazeviz.files.picture.pitch import Found, edges, extent
from mazeviz.files.thin import thin_draft


def read_bands(dark: Bools) -> Found | None:
    """None unless the pixels fall into bands of two widths by turns, along each axis."""
    box = extent(dark)
    dark = dark[box]
    if (xs := _bands(dark)) is None or (ys := _bands(dark.T)) is None:
        return None
    wall, passage = xs[::2].mean(), xs[1::2].mean()
    other_wall, other_passage = ys[::2].mean(), ys[1::2].mean()
    oblong = abs(wall + passage - other_wall - other_passage) > 0.5
    wider = min(passage - wall, other_passage - other_wall) > 1.5
    if not oblong and not (wider and passage < 2 * wall):
        return None  # square blocks and thin lines are left to their own readers
    blocks = dark.take(ys.cumsum() - (ys + 1) // 2, 0).take(xs.cumsum() - (xs + 1) // 2, 1)
    if not is_walled(~blocks) or (blocks.repeat(ys, 0).repeat(xs, 1) != dark).mean() > 0.02:
        return None
    if wider and len(ys) % 2 == len(xs) % 2 == 1 and not blocks[1::2, 1::2].any():
        across, down = blocks[::2, 1::2], blocks[1::2, ::2]
        return Found(thin_draft("a picture of thin walls", across, down), box)
    return Found(block_draft("a picture of oblong blocks", ~blocks), box) if oblong else None


def _bands(dark: Bools) -> Ints | None:
    """The widths of the runs of like columns, if every second one is the same."""
    changes = np.add(*edges(dark))
    borders = np.flatnonzero(changes > 0.05 * changes.max(initial=0)) + 1
    widths = np.diff(borders, prepend=0, append=dark.shape[1])
    if len(widths) < 7:
        return None
    # Scaling by a fraction makes them differ by a pixel, but narrow ones do that by chance.
    slack = int(widths[:-1].mean() >= 3)
    return widths if max(np.ptp(widths[::2]), np.ptp(widths[1::2])) <= slack else None
