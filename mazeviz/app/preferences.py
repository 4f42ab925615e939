"""What persists from one start to the next."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.common.options import check_text, one_of, option, options_of
from mazeviz.files.safe import replacing
from mazeviz.render.theme import THEMES

SCALES = (0.85, 1.0, 1.25, 1.5, 2.0)
RECENT_LIMIT = 10


def preferences_path() -> Path:
    return user_config_path("mazeviz", appauthor=False) / "preferences.json"


def _check_scale(name: str, scale: Any) -> float:
    if scale not in SCALES:
        raise BadInput(f"{name} must be one of {SCALES}")
    return float(scale)


def _check_paths(name: str, paths: Any) -> tuple[str, ...]:
    if not isinstance(paths, list):
        raise BadInput(f"{name} must be a list")
    return tuple(check_text(name, path) for path in paths[:RECENT_LIMIT])


@dataclass(frozen=True)
class Preferences:
    """To add one, give it a line here, with its default and the check of a saved value."""

    theme: str = option("dark", one_of(THEMES))
    scale: float = option(1.0, _check_scale)
    recent_files: tuple[str, ...] = option((), _check_paths)  # the latest first
    recent_lessons: tuple[str, ...] = option((), _check_paths)  # mazes do not push these out
    # The one that is open in Watch
    panel: str = option("", one_of(["", "code", "about", "measures", "arrays", "trace"]))

    @classmethod
    def load(cls) -> "Preferences":
        """Whatever is missing or damaged takes its default."""
        values = {}
        with suppress(OSError, ValueError, RecursionError, TypeError):
            saved = json.loads(preferences_path().read_bytes())
            for name, each in options_of(cls).items():
                with suppress(KeyError, BadInput):
                    values[name] = each.check(name, saved[name])
        return cls(**values)

    def save(self) -> None:
        path = preferences_path()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"cannot keep preferences in {path.parent}: {error.strerror}") from None
        with replacing(path, force=True) as temporary:
            temporary.write_text(json.dumps(asdict(self)), encoding="utf-8")


def keep_preferences(**changes: Any) -> None:
    """Save these and leave the others, which another window may have changed."""
    replace(Preferences.load(), **changes).save()


def recent_files() -> list[Path]:
    return [Path(path) for path in Preferences.load().recent_files]


def recent_lessons() -> list[Path]:
    known = Preferences.load()
    paths = map(Path, dict.fromkeys(known.recent_lessons + known.recent_files))
    return [path for path in paths if path.suffix.lower() == ".toml"]


def remember_file(path: Path) -> None:
    """Put a file first among the recent ones. A failure is not worth a message."""

    def with_it_first(paths: list[Path]) -> list[str]:
        return list(dict.fromkeys([os.path.abspath(path), *map(str, paths)]))[:RECENT_LIMIT]

    changes = {"recent_files": with_it_first(recent_files())}
    if path.suffix.lower() == ".toml":
        changes["recent_lessons"] = with_it_first(recent_lessons())
    with suppress(BadInput):
        keep_preferences(**changes)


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

    def change(self, **changes: Any) -> None:
        """The change holds for this window even if it cannot be saved."""
        self.preferences = replace(self.preferences, **changes)
        keep_preferences(**changes)

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        self.change(theme=theme)

    def _rescale(self, change: int) -> None:
        index = SCALES.index(self.preferences.scale) + change
        self.change(scale=SCALES[min(max(index, 0), len(SCALES) - 1)])
        self._ui.say(f"Interface {self.preferences.scale:.0%}, where the window has room")
