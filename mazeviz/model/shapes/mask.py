"""Silhouettes to carve inside: a picture's or a word's."""

import warnings

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from mazeviz.common.arrays import Bools
from mazeviz.common.assets import FONTS
from mazeviz.common.errors import BadInput
from mazeviz.model.graph import tunnels
from mazeviz.model.grid import Grid

PIXEL_LIMIT = 40_000_000
TEXT_LIMIT = 60


def picture_silhouette(path: str) -> Bools:
    """The opaque part of a picture that has a transparent ground; otherwise the dark part."""
    too_large = f"mask {path} is over the limit of {PIXEL_LIMIT:,} pixels; scale it down"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if image.width * image.height > PIXEL_LIMIT:
                raise BadInput(too_large)
            upright = ImageOps.exif_transpose(image)
            if upright.mode.startswith("I;16"):
                upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
            grey, alpha = (np.asarray(b) for b in upright.convert("RGBA").convert("LA").split())
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise BadInput(too_large) from None
    except (OSError, ValueError, SyntaxError) as error:
        cause = getattr(error, "strerror", None) or "it is empty, damaged or not a picture"
        raise BadInput(f"cannot read mask {path}: {cause}") from None
    opaque = alpha >= 128
    if not opaque.any():
        raise BadInput(f"mask {path} is all transparent; draw the silhouette in black")
    darkest, lightest = int(grey[opaque].min()), int(grey[opaque].max())
    flat = lightest - darkest < 32
    # A few clear pixels, such as a screenshot's rounded corners, are not a transparent ground.
    if not opaque.all() and (flat or opaque.mean() < 0.95):
        return opaque
    dark: Bools = opaque & (grey < (128 if flat else (darkest + lightest) / 2))
    if not dark.any():
        raise BadInput(f"mask {path} has nothing dark in it; draw the silhouette in black")
    return dark


def text_silhouette(text: str) -> Bools:
    if len(text) > TEXT_LIMIT:
        raise BadInput(f"the text is over the limit of {TEXT_LIMIT} characters; shorten it")
    font = ImageFont.truetype(FONTS["medium"], 160, layout_engine=ImageFont.Layout.BASIC)
    blank = bytes(font.getmask("\uffff"))
    for letter in text:
        if not letter.isspace() and bytes(font.getmask(letter)) == blank:
            raise BadInput(f"the font has no letter {letter!r}; draw it in a picture for --mask")
    letters = " ".join(text.split())
    image = Image.new("L", (200 * len(letters) + 80, 280))
    x = 40.0
    for letter in letters:  # Fat letters leave room for passages, and need extra space between.
        ImageDraw.Draw(image).text((x, 40), letter, 255, font, stroke_width=6)
        x += font.getlength(letter) + 10
    ink: Bools = np.asarray(image) >= 128
    if not ink.any():
        raise BadInput("the text is blank; give a word, such as HELLO")
    return ink


def trimmed(silhouette: Bools) -> Bools:
    rows, columns = np.flatnonzero(silhouette.any(axis=1)), np.flatnonzero(silhouette.any(axis=0))
    return silhouette[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def masked(grid: Grid, silhouette: Bools) -> Grid:
    """The grid's cells under the silhouette, fitted and centred, with bridges between pieces."""
    if silhouette.all():
        return grid
    ink = trimmed(silhouette)
    height, width = ink.shape
    scale = max(width / grid.width, height / grid.height)
    if grid.has_rings:
        scale = float(np.hypot(width, height)) / grid.width
    x, y = grid.centres(np.arange(grid.size))
    columns = np.floor((x - grid.width / 2) * scale + width / 2).astype(int)
    rows = np.floor((y - grid.height / 2) * scale + height / 2).astype(int)
    mask = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
    mask[mask] = ink[rows[mask], columns[mask]]
    if not mask.any():
        raise BadInput(f"the mask covers no cell at {grid.columns}x{grid.rows}; use a larger size")
    for bridge in list(tunnels(grid, mask)):
        mask[bridge] = True
    return type(grid)(grid.columns, grid.rows, mask)
