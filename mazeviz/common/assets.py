"""Where the fonts, themes and lessons are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

FONTS = {
    "regular": ASSETS / "fonts" / "Roboto-Regular.ttf",
    "medium": ASSETS / "fonts" / "Roboto-Medium.ttf",
    "mono": ASSETS / "fonts" / "DejaVuSansMono.ttf",
}
