import pygame

from mazeviz.render.fonts import lettering, measure


def ink(text):
    return pygame.image.tobytes(lettering(text, "regular", 20, (0, 0, 0)), "RGBA")


def test_signs_that_the_main_font_lacks_are_not_all_one_empty_box():
    assert len({ink(f"a {sign} b") for sign in "→←↑"}) == 3
    assert lettering("a → b", "regular", 20, (0, 0, 0)).width == measure("a → b", "regular", 20)
