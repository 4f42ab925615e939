"""The saved maze that each of our PNGs carries in a text chunk."""

import zlib
from base64 import b64decode, b64encode

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from mazeviz.common.errors import BadInput
from mazeviz.files.saved import Saved, read_saved, saved_text
from mazeviz.model.maze import Maze

KEYWORD = "mazeviz"
TEXT_LIMIT = 100_000_000
STRIP = 256  # rows of pixels


def chunk_for(maze: Maze, image: Image.Image) -> PngInfo:
    # Pillow refuses a picture whose compressed chunk grows past 1 MB, so we compress it ourselves.
    packed = b64encode(zlib.compress(saved_text(maze).encode(), 3)).decode()
    info = PngInfo()
    info.add_text(KEYWORD, f"{_checksum(image)} {packed}")
    return info


def embedded_maze(image: Image.Image) -> Saved | None:
    """None if the pixels have changed since the maze was put in, or the chunk is unusable."""
    checksum, _, packed = str(image.info[KEYWORD]).partition(" ")
    if checksum != _checksum(image):
        return None
    try:
        return read_saved(zlib.decompressobj().decompress(b64decode(packed), TEXT_LIMIT).decode())
    except (BadInput, ValueError, zlib.error):
        return None


def _checksum(image: Image.Image) -> str:
    """It is the same however the pixels are stored, such as with a palette."""
    crc = 0
    for top in range(0, image.height, STRIP):
        strip = image.crop((0, top, image.width, min(top + STRIP, image.height)))
        crc = zlib.crc32(strip.convert("RGBA").tobytes(), crc)
    return f"{image.width}x{image.height}:{crc:08x}"
