"""Saving a surface as a PNG."""

from pathlib import Path

import pygame
from PIL import Image

from mazeviz.files.picture.embedded import chunk_for
from mazeviz.model.maze import Maze


def save_png(
    surface: pygame.Surface, path: Path, maze: Maze | None = None, dpi: int | None = None
) -> None:
    """A picture that is given its maze reopens as exactly that maze."""
    pixels = surface.get_buffer().raw
    image = Image.frombuffer("RGB", surface.get_size(), pixels, "raw", "BGRX", 0, 1)
    chunk = chunk_for(maze, image) if maze else None
    image.save(path, "PNG", compress_level=3, pnginfo=chunk, dpi=dpi and (dpi, dpi))
