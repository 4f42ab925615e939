"""What persists from one start to the next."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from platformdirs import user_config_path

from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.ui.widgets import Ui
from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.render.theme import THEMES

SCALES = (0.85, 1.0, 1.25, 1.5, 2.0)


def preferences_path() -> Path:
    return user_config_path("mazeviz", appauthor=False) / "preferences.json"


@dataclass
class Preferences:
    theme: str = "dark"
    scale: float = 1.0

    @classmethod
    def load(cls) -> "Preferences":
        """Whatever is missing or damaged takes its default."""
        preferences = cls()
        with suppress(OSError, ValueError, RecursionError, AttributeError):
            saved = json.loads(preferences_path().read_bytes())
            for name, allowed in ("theme", list(THEMES)), ("scale", list(SCALES)):
                if saved.get(name) in allowed:
                    setattr(preferences, name, saved[name])
        return preferences

    def save(self) -> None:
        path = preferences_path()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"cannot keep preferences in {path.parent}: {error.strerror}") from None
        with replacing(path, force=True) as temporary:
            temporary.write_text(json.dumps(asdict(self)), encoding="utf-8")


class Appearance:
    """The theme and the interface scale, and the actions that change them for good."""

    def __init__(self, ui: Ui, theme: str | None) -> None:
        """A `theme` that is given holds for this window only."""
        self._ui, self.preferences = ui, Preferences.load()
        self.theme = theme or self.preferences.theme

    def actions(self) -> Actions:
        next_theme = partial(self.set_theme, following(THEMES, self.theme))
        return group(
            "View",
            theme=Action("Ctrl+T", "Next theme", next_theme),
            larger=Action("Ctrl+=", "Larger interface", partial(self._rescale, 1)),
            smaller=Action("Ctrl+-", "Smaller interface", partial(self._rescale, -1)),
        )

    def set_theme(self, theme: str) -> None:
        self.theme = self.preferences.theme = theme
        self.preferences.save()

    def set_scale(self, scale: float) -> None:
        self.preferences.scale = scale
        self.preferences.save()

    def _rescale(self, change: int) -> None:
        index = SCALES.index(self.preferences.scale) + change
        self.set_scale(SCALES[min(max(index, 0), len(SCALES) - 1)])
        self._ui.say(f"Interface {self.preferences.scale:.0%}, where the window has room")
