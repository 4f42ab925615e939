"""From a picture's colours to tones: 0 for wall, 255 for paper."""

import numpy as np
from PIL import Image, ImageChops

from mazeviz.common.arrays import Bytes
from mazeviz.common.errors import BadInput

LEAST_CONTRAST = 48


def tones_of(image: Image.Image) -> tuple[Bytes, Bytes]:
    """First with colours counted as light, then plain grey."""
    grey = lightness = image.convert("L")
    if image.mode == "RGB":
        red, green, blue = image.split()
        most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        least = ImageChops.darker(ImageChops.darker(red, green), blue)
        lightness = ImageChops.add(most, ImageChops.subtract(most, least, scale=2))
        # With next to nothing that is dark and colourless, the walls themselves are coloured.
        if 5 * sum(lightness.histogram()[:160]) < sum(grey.histogram()[:160]):
            lightness = grey
    return stretched(lightness), stretched(grey)


def stretched(image: Image.Image) -> Bytes:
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
