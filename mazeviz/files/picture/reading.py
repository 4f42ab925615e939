"""Pictures of mazes: decoding, and the choice between thin walls and blocks."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from mazeviz.common.arrays import Bytes
from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft
from mazeviz.files.picture.bands import read_bands
from mazeviz.files.picture.blocks import read_blocks, with_faint_walls_dark
from mazeviz.files.picture.embedded import KEYWORD, embedded_maze
from mazeviz.files.picture.marks import Spot, mark_ends, spots_in
from mazeviz.files.picture.pitch import Found, inside_frame, sharp_grid
from mazeviz.files.picture.tiles import read_tiles
from mazeviz.files.picture.tones import tones_of
from mazeviz.files.picture.walls import read_walls
from mazeviz.files.saved import Saved

ICON = 32  # pixels
PIXEL_LIMIT = 80_000_000
TOO_LARGE = f"it is over the limit of {PIXEL_LIMIT:,} pixels; scale it down"
FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"]


def read_picture(data: bytes, invert: bool) -> Draft | Saved:
    with _decoding():
        file = Image.open(BytesIO(data), formats=FORMATS)
        if file.format == "PNG" and file.width * file.height <= PIXEL_LIMIT:
            file.load()  # another program may have moved the chunk behind the pixels
        if KEYWORD in file.info and (saved := embedded_maze(file)):
            return saved
        image = _plain(file, ground="black" if invert else "white")
    spots = spots_in(image)
    found = _read_framed(ImageOps.invert(image) if invert else image, spots, invert)
    # Pictures with grid lines come from a course in which red is the start.
    mark_ends(found, spots[::-1] if found.is_tiled else spots)
    if KEYWORD in file.info:
        found.draft.remarks.append("it has changed since it was saved, so only its pixels count")
    return found.draft


def _read_framed(image: Image.Image, spots: list[Spot], invert: bool) -> Found:
    tones, grey = tones_of(image)
    tones = tones.copy() if spots else tones
    for spot in spots:
        tones[spot.surround][spot.pixels] = 255  # a mark stands on floor, however dark it is
    if found := read_tiles(tones):
        return found
    if not (frame := inside_frame(tones < 128)):
        return _read_unframed(image, with_faint_walls_dark(tones), grey, invert)
    rows, columns = frame
    image = image.crop((columns.start, rows.start, columns.stop, rows.stop))
    draft, (ys, xs), _ = _read_unframed(image, tones[frame], grey[frame], invert)
    draft.remarks.append("the frame round it is left out")
    ys = slice(rows.start + ys.start, rows.start + ys.stop)
    return Found(draft, (ys, slice(columns.start + xs.start, columns.start + xs.stop)))


def _read_unframed(image: Image.Image, tones: Bytes, grey: Bytes, invert: bool) -> Found:
    if found := read_bands(tones < 128):
        return found
    try:
        found = read_walls(tones, grey) or (None if invert else _light_walls(image, grey))
    except BadInput:
        # Blocks of one and two pixels by turns look like thin walls with a ragged outline.
        if not sharp_grid(tones < 128):
            raise
        found = None
    return found or read_blocks(tones)


def _light_walls(image: Image.Image, grey: Bytes) -> Found | None:
    """A drawing in a dark theme. Read as blocks it would be nonsense, with its walls as paths."""
    # In an icon of blocks, the paths may pass for thin walls by chance.
    if np.count_nonzero(grey < 128) <= 0.55 * grey.size or max(grey.shape) <= ICON:
        return None
    found = read_walls(*tones_of(ImageOps.invert(image)))
    # A white margin and a room or two in black rock may pass for a very few cells.
    if not (found and found.draft.maze.floor.all() and found.draft.maze.grid.size > 9):
        return None
    found.draft.remarks.append("light is wall")
    return found


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (BadInput, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise BadInput(TOO_LARGE) from None
    except Exception:  # Pillow's decoders raise many kinds on damaged data
        raise BadInput("the picture is damaged or cut short") from None


def _plain(file: Image.Image, ground: str) -> Image.Image:
    """The picture upright and opaque, in mode L or RGB."""
    if file.width * file.height > PIXEL_LIMIT:
        raise BadInput(TOO_LARGE)
    image = ImageOps.exif_transpose(file)
    if image.mode.startswith(("I", "F")):
        deep = np.asarray(image, np.float32)
        image = Image.fromarray((deep * (255 / max(1, deep.max()))).astype(np.uint8))
    if image.has_transparency_data:
        backing = Image.new("RGBA", image.size, ground)
        image = Image.alpha_composite(backing, image.convert("RGBA"))
    image = image.convert("L" if image.mode in ("1", "L") else "RGB")
    colours = image.getcolors() if image.mode == "RGB" else None
    is_grey = colours and all(np.ptp(colour) == 0 for _, colour in colours)
    return image.convert("L") if is_grey else image
