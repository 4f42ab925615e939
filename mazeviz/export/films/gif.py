"""Streams frames into a GIF. Each frame holds only the pixels that changed."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from PIL import GifImagePlugin, Image

from mazeviz.model.arrays import Bytes
from mazeviz.render.maze.cell_colours import Pixels

RATE = 25  # GIF delays are in hundredths of a second
CLEAR = 255


def _indexed(colours: Pixels) -> tuple[Bytes, Bytes]:
    """Palette indexes and the palette. The commonest colours, the flat ones, stay exact."""
    found, counts = np.unique(colours, return_counts=True)
    channels = (found[:, None] >> np.array([16, 8, 0], np.uint32) & 255).astype(np.float32)
    palette = channels
    if len(found) > CLEAR:
        # After the commonest, one from each coarse region of colour, so that no sprite is lost.
        ranked = np.argsort(-counts, kind="stable")
        rest = ranked[160:]
        spread = rest[np.sort(np.unique(found[rest] & 0xE0E0E0, return_index=True)[1])]
        palette = channels[np.append(ranked[:160], spread)[:CLEAR]]
    nearest = ((palette**2).sum(axis=1) - 2 * channels @ palette.T).argmin(axis=1).astype(np.uint8)
    return nearest[np.searchsorted(found, colours)], palette.astype(np.uint8)


def write_gif(
    frames: Iterator[pygame.Surface], count: int, hold: float, path: Path
) -> Iterator[float]:
    before: Pixels | None = None
    with path.open("wb") as file:
        for number, surface in enumerate(frames, start=1):
            pixels: Pixels = pygame.surfarray.pixels2d(surface).T & np.uint32(0xFFFFFF)
            changed = np.ones(pixels.shape, bool) if before is None else pixels != before
            changed[0, 0] |= not changed.any()
            rows, columns = (np.flatnonzero(changed.any(axis)) for axis in (1, 0))
            box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
            patch = np.full(changed[box].shape, CLEAR, np.uint8)
            patch[changed[box]], palette = _indexed(pixels[box][changed[box]])
            image = Image.fromarray(patch)
            image.putpalette(palette.tobytes().ljust(768, b"\0"))
            delay = 1000 // RATE + (round(hold * 1000) if number == count else 0)
            if before is None:
                file.writelines(
                    GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})[0]
                )
            offset = int(columns[0]), int(rows[0])
            options = {} if before is None else {"transparency": CLEAR}
            parts = GifImagePlugin.getdata(
                image, offset, duration=delay, disposal=1, include_color_table=True, **options
            )
            file.writelines(parts)
            parts.clear()  # Pillow keeps the list on a class, which only a collection would free
            before = pixels
            yield number / count
        file.write(b";")
