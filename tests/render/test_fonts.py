import pygame

from mazeviz.render.fonts import lettering, measure, shortened


def ink(text):
    return pygame.image.tobytes(lettering(text, "regular", 20, (0, 0, 0)), "RGBA")


def test_signs_that_the_main_font_lacks_are_not_all_one_empty_box():
    assert len({ink(f"a {sign} b") for sign in "→←↑"}) == 3
    assert lettering("a → b", "regular", 20, (0, 0, 0)).width == measure("a → b", "regular", 20)


def test_shortened_text_fits_whatever_font_its_signs_come_from():
    for text in "→" * 60, "a → b ← c " * 9, "plain words " * 9:
        for width in range(40, 400, 7):
            short = shortened(text, "regular", 20, width)
            assert width - 45 < measure(short, "regular", 20) <= width
