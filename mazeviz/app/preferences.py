"""What persists from one start to the next."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from platformdirs import user_config_path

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
