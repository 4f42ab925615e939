"""Pictures of mazes: from pixels to tones, and the choice between thin walls and blocks."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageChops, ImageOps

from mazeviz.files.draft import Draft
from mazeviz.files.picture_blocks import read_blocks
from mazeviz.files.picture_walls import read_walls
from mazeviz.model.arrays import Bytes
from mazeviz.model.errors import BadInput

PIXEL_LIMIT = 80_000_000
FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"]
LEAST_CONTRAST = 48


def read_picture(data: bytes, invert: bool) -> Draft:
    image = _decoded(data, ground="black" if invert else "white")
    if invert:
        image = ImageOps.invert(image)
    tones, grey = _tones(image)
    if draft := read_walls(tones, grey):
        return draft
    # Read as blocks, a drawing in a dark theme would be nonsense: its walls would be the paths.
    mostly_dark = np.count_nonzero(grey < 128) > 0.55 * grey.size
    draft = read_walls(*_tones(ImageOps.invert(image))) if mostly_dark and not invert else None
    if draft and draft.maze.floor.all():
        draft.remarks.append("light is wall")
        return draft
    return read_blocks(tones)


def _decoded(data: bytes, ground: str) -> Image.Image:
    """The picture upright and opaque, in mode L or RGB."""
    too_large = f"it is over the limit of {PIXEL_LIMIT:,} pixels; scale it down"
    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(BytesIO(data), formats=FORMATS)
            if file.width * file.height > PIXEL_LIMIT:
                raise BadInput(too_large)
            image = ImageOps.exif_transpose(file)
            if image.mode.startswith(("I", "F")):
                deep = np.asarray(image, np.float32)
                image = Image.fromarray((deep * (255 / max(1, deep.max()))).astype(np.uint8))
            if image.has_transparency_data:
                backing = Image.new("RGBA", image.size, ground)
                image = Image.alpha_composite(backing, image.convert("RGBA"))
            return image.convert("L" if image.mode in ("1", "L") else "RGB")
    except (BadInput, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise BadInput(too_large) from None
    except Exception:  # Pillow's decoders raise many kinds on damaged data
        raise BadInput("the picture is damaged or cut short") from None


def _tones(image: Image.Image) -> tuple[Bytes, Bytes]:
    """From 0 for wall to 255 for paper: first with colours counted as light, then plain grey."""
    grey = lightness = image.convert("L")
    if image.mode == "RGB":
        red, green, blue = image.split()
        most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        least = ImageChops.darker(ImageChops.darker(red, green), blue)
        lightness = ImageChops.add(most, ImageChops.subtract(most, least, scale=2))
        # With next to nothing that is dark and colourless, the walls themselves are coloured.
        if 5 * sum(lightness.histogram()[:160]) < sum(grey.histogram()[:160]):
            lightness = grey
    return _stretched(lightness), _stretched(grey)


def _stretched(image: Image.Image) -> Bytes:
    counts = np.array(image.histogram())
    used = np.flatnonzero(counts)
    if used[-1] - used[0] < LEAST_CONTRAST:
        raise BadInput("the picture is all one tone; draw the walls dark on a light ground")
    middle = (used[0] + used[-1]) // 2 + 1
    # Percentiles, so that specks and the ringing of JPEG do not set the scale.
    dark, light = counts[:middle].cumsum(), counts[middle:].cumsum()
    ink, paper = dark.searchsorted(dark[-1] * 0.3), middle + light.searchsorted(light[-1] * 0.7)
    levels = np.interp(np.arange(256), [ink, paper], [0, 255]).round().astype(int)
    return np.asarray(image.point(levels.tolist()))
