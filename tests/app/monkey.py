"""A seeded monkey for the window: python -m tests.app.monkey COUNT [SEED [x11]]

With `x11` it uses the real display, and so its window manager.
"""

import random
import sys
import tempfile
from pathlib import Path

import numpy as np
import pygame
import pytest

import mazeviz
from mazeviz.app import recovery
from mazeviz.app.display import SMALLEST
from mazeviz.app.ui.dialogs import Question
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.hand_run import HandRun
from mazeviz.playback.run import Run
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.pane import Pane
from mazeviz.render.paint import Painter
from tests.app.driver import Driver, confine

TEXTS = [
    "1",
    "2x3",
    "7",
    "12x9",
    "1x40",
    "130x100",
    "0",
    "axb",
    "-3",
    "9" * 30,
    "Ж<&",
    "",
    " ",
    "4.5",
]
SIZES = [SMALLEST, (800, 600), (1024, 768), (1280, 720), (1500, 430), (650, 1000), (1920, 1080)]
SIZES += [(1280, 100), (90, 700), (1, 1)]  # a tiling window manager ignores the smallest size


def droppable(folder):
    for name, recipe in {
        "art.txt": {},
        "hex.json": {"shape": "hex", "mud": 0.2},
        "cave.csv": {"algorithm": "automaton"},
        "picture.png": {},
    }.items():
        mazeviz.save(mazeviz.generate(size=(9, 7), seed=1, **recipe), folder / name)
    (folder / "junk.txt").write_bytes(bytes(range(256)))
    (folder / "wrong.toml").write_text("[[page]]\nsize = true\n")
    (folder / "right.toml").write_text("[[page]]\ntext = 'Hello'\nsize = 5\n")
    (folder / "naming.toml").write_text("# Ours\n[[page]]\nmaze = 'hex.json'\n[[page]]\nsize = 4\n")
    return [*sorted(folder.iterdir()), folder / "missing.txt", folder]


def check_against_a_fresh_replay(driver):
    """The state at the playhead, and the picture that was built up from it bit by bit."""
    player = driver.screen.player
    if player is None or player.catching_up or driver.panes.unfolded:
        return 0
    screen, scenes = driver.screen, player.scenes()
    painted = not driver.panes.unfinished  # distances, too, take some frames
    for scene, pane in zip(scenes, driver.panes.panes):
        plan = scene.run.plan
        if not isinstance(scene.run, HandRun) and scene.position < 200_000:
            if not (plan.recipes or scene.solving):
                continue
            fresh = Run(plan, Carvings(live=False))
            fresh.fill(scene.moment[0] + 1)
            wrong = np.argwhere(Scene(fresh, scene.moment).layers.planes != scene.layers.planes)
            assert not len(wrong), (screen, plan, scene.moment, wrong[:9])
        if painted and pane._painted and min(pane.rect.size) >= 8:
            p = driver.ui.large
            scale = pane._painted[1]  # a page that is being edited is drawn smaller
            blank, again = Painter(pygame.Surface(p.surface.get_size()), p.theme, scale), Pane()
            again.place(pane.rect, scene, driver.panes.camera)
            again.view = pane.view
            again.draw(
                blank,
                scene,
                driver.panes.look(p, scenes),
                driver.panes.seen,
                grid_lines=not driver.panes.view.bare,
            )
            built, fresh = (pygame.surfarray.array3d(each._picture) for each in (pane, again))
            # A smooth line that is clipped rounds tones differently, and its end may move a pixel.
            gap = np.maximum(built, fresh) - np.minimum(built, fresh)
            wrong = np.argwhere(gap.max(axis=2) > 4)
            where = screen, str(scene.spec), pane.view, driver.panes.view, scene.moment
            assert len(wrong) <= 2, (*where, len(wrong), wrong[:9])
    return 1


def watch_for_lost_work(driver, monkeypatch):
    """Unsaved work may be replaced only after the user was asked about that very work."""
    window, session = driver.window, driver.session
    works = {"editor": window.files.recovery.work, "lesson": window.lessons.recovery.work}
    released, guard, press = {}, window._guard, Question.press

    def noting_press(question, label):
        for name, work in works.items():
            if question.title == f"Save your {work.name}?" and label != "Cancel":
                released[name] = work.unsaved()
        press(question, label)

    def checking_guard(action):
        before = {name: (getattr(session, name), work.unsaved()) for name, work in works.items()}
        guard(action)
        for name, (holder, unsaved) in before.items():
            if unsaved is not None and getattr(session, name) is not holder:
                assert released.get(name) is unsaved, f"the {name}'s work was lost by {action}"

    monkeypatch.setattr(Question, "press", noting_press)
    monkeypatch.setattr(window, "_guard", checking_guard)


def offer_a_copy_left_behind(driver, rng):
    """As after another window's crash."""
    kept = rng.choice([driver.window.files.recovery, driver.window.lessons.recovery])
    if (unsaved := kept.work.unsaved()) is not None and not driver.ui.dialog:
        (folder := recovery.recovery_folder()).mkdir(exist_ok=True)
        kept.work.write(unsaved, folder / f"{kept.work.name}-1{kept.work.suffix}")
        kept.offer()


def rampage(driver, folder, monkeypatch, count, seed):
    """Returns the screens that were visited, and how many times the state was checked."""
    rng, files, press = random.Random(seed), droppable(folder), FilePicker.press
    driver.window.window.minimum_size = (1, 1)

    def press_within_folder(picker, label):
        """Wherever the monkey browses to, it reads and writes only in its own folder."""
        picker.name = str(folder / Path(picker.name.replace("\0", "")).name[:40])
        press(picker, label)

    monkeypatch.setattr(FilePicker, "press", press_within_folder)
    watch_for_lost_work(driver, monkeypatch)
    visited, checks = set(), 0

    def point():
        return [rng.randrange(-5, side + 5) for side in driver.window.window.size]

    for number in range(count):
        roll = rng.random()
        if driver.ui.dialog and roll < 0.12:
            driver.post_key("Escape")
        elif driver.ui.typing and roll < 0.6:
            driver.post_key("Ctrl+A")
            driver.post(pygame.TEXTINPUT, text=rng.choice(TEXTS))
            driver.post_key("Return")
        elif roll < 0.55:
            actions = driver.window.actions().values()
            driver.post_key(rng.choice([key for action in actions for key in action.keys.split()]))
        elif roll < 0.72 and (controls := [area for area in driver.ui.areas if area.key]):
            driver.post_drag(rng.choice(controls).rect.center)
        elif roll < 0.92:
            driver.post_drag(
                *(point() for _ in range(rng.choice([1, 1, 2, 4]))),
                button=rng.choice([1, 1, 1, 2, 3]),
            )
        elif roll < 0.98:
            driver.post(pygame.MOUSEMOTION, pos=point(), rel=(0, 0), buttons=(0, 0, 0))
            driver.post(pygame.MOUSEWHEEL, x=0, y=(turn := rng.randint(-4, 6)), precise_y=turn)
        elif roll < 0.983:
            offer_a_copy_left_behind(driver, rng)
        elif roll < 0.995:
            driver.window.window.size = rng.choice(SIZES)
        else:
            driver.post(pygame.DROPFILE, file=str(rng.choice(files)))
        if rng.random() < 0.6 or number % 25 == 0:
            driver.frames(seconds=rng.choice([0, 1 / 60, 1 / 60, 0.25]))
        if number % 25 == 0:
            checks += check_against_a_fresh_replay(driver)
        visited.add(driver.window.tabs.current)
    return visited, checks


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        confine(Path(scratch), patch, "x11" if "x11" in sys.argv else "dummy")
        events, monkey = int(sys.argv[1]), Driver()
        try:
            screens, checked = rampage(monkey, Path(scratch), patch, events, int([*sys.argv, 0][2]))
        finally:
            monkey.window.close()
    print(f"{events:,} inputs on {len(screens)} screens, {checked:,} replays equal, no exception")
