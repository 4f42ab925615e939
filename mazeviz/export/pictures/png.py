"""Saving a surface as a PNG."""

from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from mazeviz.files.picture.embedded import chunk_for
from mazeviz.model.maze import Maze
from mazeviz.render.canvas import HUGE_PICTURE


def save_png(
    surface: pygame.Surface, path: Path, maze: Maze | None = None, dpi: int | None = None
) -> None:
    """A picture that is given its maze reopens as exactly that maze."""
    image = _as_image(surface)
    chunk = chunk_for(maze, image) if maze else None
    image.save(path, "PNG", compress_level=3, pnginfo=chunk, dpi=dpi and (dpi, dpi))


def _as_image(surface: pygame.Surface) -> Image.Image:
    """A huge surface is turned into RGBA in place, which Pillow can use without a copy."""
    pixels = np.asarray(surface.get_buffer(), np.uint8).reshape(surface.height, -1, 4)
    if surface.width * surface.height <= HUGE_PICTURE:
        return Image.frombuffer("RGB", surface.size, pixels, "raw", "BGRX", 0, 1)
    for row in pixels:
        row[:, :3] = row[:, 2::-1]
        row[:, 3] = 255
    return Image.fromarray(pixels)
