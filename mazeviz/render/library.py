"""pygame and pygame-ce install over each other without a word, and only pygame-ce will do."""

import pygame

from mazeviz.common.errors import BadInput


def check_pygame() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(
            "classic pygame has replaced pygame-ce; run `pip uninstall -y pygame pygame-ce` "
            "and then `pip install pygame-ce`"
        )
