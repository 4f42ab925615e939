"""A finished maze as a PNG, from the window's renderer."""

from pathlib import Path

import pygame
from PIL import Image

from mazeviz.files.picture.embedded import chunk_for
from mazeviz.model.maze import Maze
from mazeviz.playback.hand_run import HandRun
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.camera import Camera
from mazeviz.render.maze.cell_colours import ColourScale
from mazeviz.render.maze.pane import Pane
from mazeviz.render.paint import Painter
from mazeviz.render.theme import Theme
from mazeviz.running.jobs import Result


def save_png(surface: pygame.Surface, path: Path, maze: Maze | None = None) -> None:
    """A picture that is given its maze reopens as exactly that maze."""
    image = Image.frombuffer(
        "RGB", surface.get_size(), surface.get_buffer().raw, "raw", "BGRX", 0, 1
    )
    image.save(path, "PNG", compress_level=3, pnginfo=chunk_for(maze, image) if maze else None)


def natural_size(maze: Maze) -> tuple[int, int]:
    """Large enough that every wall shows."""
    grid = maze.grid
    least = 3 if grid.rectilinear else 5 if grid.size > 1_000_000 else 6
    pitch: float = int(min(48, max(least, 2400 / max(grid.width, grid.height))))
    pitch = min(pitch, 60_000 / (max(grid.width, grid.height) + 2))
    return round((grid.width + 0.12) * pitch + 41), round((grid.height + 0.12) * pitch + 41)


def draw_maze(
    surface: pygame.Surface, maze: Maze, theme: Theme, solution: list[int], margin: int
) -> None:
    run = HandRun(maze)
    if solution:
        run.finish(Result("solved", solution))
    # At scale 0 the ends stay within their cells, and hide no wall.
    p, pane, scene = Painter(surface, theme, 0), Pane(), Scene(run, (run.steps, 0))
    surface.fill(theme.background)
    pane.place(surface.get_rect().inflate(-2 * margin, -2 * margin), scene, Camera())
    pane.draw(p, scene, ColourScale(theme))


def write_png(
    maze: Maze, path: Path, theme: Theme, solution: list[int], size: tuple[int, int] | None
) -> None:
    surface = pygame.Surface(size or natural_size(maze), depth=32)
    draw_maze(
        surface, maze, theme, solution, margin=20 if min(surface.get_size()) > 80 or not size else 2
    )
    save_png(surface, path, maze)
