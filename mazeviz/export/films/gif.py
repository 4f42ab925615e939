"""Streams frames into a GIF. Each frame holds only the pixels that changed."""

import struct
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from mazeviz.common.arrays import Bytes
from mazeviz.render.maze.cells.cell_colours import Pixels

RATE = 25  # GIF delays are in hundredths of a second
CLEAR = 255
# Blocks and flags of the GIF89a format.
LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
KEEP_FRAME, HAS_CLEAR = 0b100, 0b1
HAS_256_COLOURS = 0x87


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


def _compressed(patch: Bytes) -> bytes:
    """Pillow holds a whole animation in memory, so it is given one frame, as a GIF of its own."""
    image, file = Image.fromarray(patch), BytesIO()
    image.putpalette(bytes(range(256)) * 3)
    image.save(file, "GIF", optimize=False, interlace=False)
    data = file.getvalue()
    # The pixels follow the header, the palette and the descriptor. The last byte ends the file.
    return data[data.index(b",", 13 + 768) + 10 : -1]


def _frame(patch: Bytes, palette: Bytes, at: tuple[int, int], delay: int, first: bool) -> bytes:
    flags = KEEP_FRAME if first else KEEP_FRAME | HAS_CLEAR
    control = b"!\xf9\x04" + struct.pack("<BHBx", flags, delay, CLEAR)
    descriptor = b"," + struct.pack("<4HB", *at, *patch.shape[::-1], HAS_256_COLOURS)
    return control + descriptor + palette.tobytes().ljust(768, b"\0") + _compressed(patch)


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
            delay = 100 // RATE + (round(hold * 100) if number == count else 0)
            if before is None:
                file.write(b"GIF89a" + struct.pack("<2H3x", *surface.get_size()) + LOOP_FOR_EVER)
            at = int(columns[0]), int(rows[0])
            file.write(_frame(patch, palette, at, delay, first=before is None))
            before = pixels
            yield number / count
        file.write(b";")
