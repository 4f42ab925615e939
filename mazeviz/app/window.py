"""The window and its loop."""

import gc
import math
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pygame

from mazeviz.app.display import open_window
from mazeviz.app.file_actions import FileActions
from mazeviz.app.keys import Action, Actions, action_for, chords_of, group
from mazeviz.app.launch import Launch
from mazeviz.app.lesson_actions import LessonActions
from mazeviz.app.panels import topbar
from mazeviz.app.preferences import Appearance, remember_file
from mazeviz.app.presenter import Presenter
from mazeviz.app.recovery import Recovery
from mazeviz.app.screens.tabs import Tabs
from mazeviz.app.ui.dialogs import Help, Working
from mazeviz.app.ui.state import RETURN_KEYS
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.command_line import command_line
from mazeviz.common.errors import BadInput
from mazeviz.render.paint import Painter
from mazeviz.render.sprites import mouse
from mazeviz.render.theme import load_theme
from mazeviz.workers.processes import STARTER

RATE = 60
LONGEST_STEP = 0.25  # seconds; dragging a window can block the loop for much longer
AWAKE = 1.0  # seconds of drawing after the pointer moves, for hovers and tooltips
LAYOUT = (940, 540)  # the fewest points that the screens are laid out in
ACTING = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.DROPFILE


def _report(what: object) -> None:
    print("mazeviz:", what, file=sys.stderr)


class Window:
    def __init__(self, launch: Launch) -> None:
        STARTER.open()
        self.window = open_window(launch.window)
        self.window.set_icon(mouse(64, 320))
        self.ui = Ui()
        self.ui.window_size = self.window.size
        self.appearance = Appearance(self.ui, launch.view.theme)
        self.tabs = Tabs(self.ui, launch)
        self.session = self.tabs.session
        self.files = FileActions(self.session, self.ui, self.tabs)
        self.lessons = LessonActions(self.session, self.ui, self.tabs)
        self._recoveries = self.files.recovery, self.lessons.recovery
        self._to_offer = [] if launch.exit_when_done else list(self._recoveries)
        self.running = True
        self._exit_when_done = launch.exit_when_done
        self.presenter = Presenter(self.ui, self.window, self.tabs)
        self._awake_until = 0.0
        self._due = 0.0  # when the next frame is to be shown
        self._held: set[int] = set()
        if launch.file and not launch.exit_when_done:
            remember_file(launch.file)
        if launch.offered_algorithm:
            self.files.open(launch.offered_algorithm)
        elif launch.unclear_file:
            self.files.open_maze(*launch.unclear_file)

    def run(self) -> int:
        try:
            self._loop()
        except BaseException as error:  # a signal, or a fault of ours
            kept = self.close(keep_edits=True)
            if not isinstance(error, Exception):
                raise
            traceback.print_exc()
            self.session.file, self.session.kept = kept or self.session.file, self.session.maze
            command = command_line(self.tabs.screen.command())
            _report(f"an unexpected error; this shows the same run: {command}")
            return 70
        player = self.tabs.screen.player
        fault = player.error if player and self._exit_when_done else None
        self.close()
        if fault:
            _report(fault)
        return 1 if fault else 0

    def _loop(self) -> None:
        self.frame([], 0)
        gc.freeze()  # what is loaded by now stays, so collections need not walk it
        # After freeing a block this large, glibc keeps one frame's scratch memory for the next.
        np.empty(8 * 2**20, np.uint8)
        self._due = last = time.perf_counter()
        while self.running:
            events = pygame.event.get()
            if not events and not self.busy:
                events = self._wait_for_change()
                last = time.perf_counter()
            now = time.perf_counter()
            self._due = max(self._due + 1 / RATE, now)
            self.frame(events, min(now - last, LONGEST_STEP))
            last = now

    def _wait_for_change(self) -> list[pygame.Event]:
        """Sleep until there is input or something to show, such as a file that was saved."""
        message, dialog = self.ui.message, self.ui.dialog
        while True:
            for _ in range(8):
                if events := pygame.event.get():
                    return events
                time.sleep(0.025)
            self._update(0)
            expired = message and message.until < time.perf_counter()
            changed = self.ui.dialog is not dialog or self.ui.message is not message
            if self.busy or changed or expired:
                return []

    def close(self, keep_edits: bool = False) -> tuple[str, ...]:
        """Returns the file that holds the edits, if they were kept."""
        try:
            kept, _ = (self._close_recovery(each, keep_edits) for each in self._recoveries)
        finally:
            dialog = self.ui.dialog
            self.ui.show(None)
            if isinstance(dialog, Working):
                dialog.worker.join()  # so that its half-written file is cleared away
            self.tabs.close()
            STARTER.close()
            self.window.destroy()
        return (str(kept),) if kept else ()

    def _close_recovery(self, recovery: Recovery, keep: bool) -> Path | None:
        try:
            kept = recovery.close(keep)
        except BadInput as error:
            _report(error)
            return None
        if kept:
            _report(f"your {recovery.work.name} are in {kept}")
        return kept

    @property
    def busy(self) -> bool:
        working = self.ui.typing is not None or (self.ui.dialog is not None and self.ui.dialog.busy)
        working = working or self.tabs.waiting is not None
        return working or self.tabs.screen.busy or time.perf_counter() < self._awake_until

    def frame(self, events: list[pygame.Event], seconds: float) -> None:
        acted = False
        for event in events:
            # Input is meant for what is showing, and the input before it may have changed that.
            if acted and (event.type == pygame.MOUSEBUTTONDOWN or self.ui.dialog):
                self._update(0)
                self._draw()
                acted = False
            self._guard(partial(self._handle, event))
            acted = acted or event.type in ACTING
        self._update(seconds)
        self._draw()
        self._show()
        player = self.tabs.screen.player
        if self._exit_when_done and player and player.finished and not self.session.unsaved:
            self.running = False

    def _show(self) -> None:
        """Waiting before a frame is shown, and not after, hides how long each took to draw."""
        time.sleep(max(0, self._due - time.perf_counter()))
        self.window.flip()

    def _update(self, seconds: float) -> None:
        if self.ui.dialog:
            self._guard(self.ui.dialog.update)
        while self._to_offer and not self.ui.dialog:
            self._to_offer.pop(0).offer()
        self._guard(self.lessons.update)
        self._guard(partial(self.tabs.screen.update, 0 if self.presenter.blank else seconds))
        for recovery in self._recoveries:
            self._guard(recovery.update)
        # What was waiting may ask a question, which must not push another dialog away.
        if self.tabs.waiting and not self.ui.dialog:
            self._guard(self.tabs.waiting.update)
        waiting = self.tabs.waiting
        self.ui.set_status(f"{waiting.waiting_for}… Escape stops that." if waiting else "")

    def _guard(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadInput as error:
            self.ui.say(str(error), warning=True)

    # Input

    def actions(self) -> Actions:
        """Those of the screen, and those that hold everywhere."""
        view = group(
            "View",
            help=Action("F1 H ?", "This help", lambda: self.ui.show(Help(self.ui, self.actions()))),
            next_field=Action("Tab", "Type in the next field", self.ui.focus_next),
        )
        closing = group("Screens and files", quit=Action("Ctrl+Q", "Quit", self._quit))
        if waiting := self.tabs.waiting:
            closing |= group(
                "Screens and files", stop=Action("Escape", "Stop waiting", waiting.cancel)
            )
        return {
            **self.presenter.actions(self.tabs.screen.actions()),
            **view,
            **self.appearance.actions(),
            **self.tabs.actions(),
            **self.files.actions(),
            **self.lessons.actions(),
            **closing,
        }

    def _quit(self) -> None:
        stop = partial(setattr, self, "running", False)
        self.session.before_discarding_pages(partial(self.session.before_discarding, stop))

    def _handle(self, event: pygame.Event) -> None:
        pointing = event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        self._awake_until = time.perf_counter() + (AWAKE if pointing else 0.1)
        repeat = event.type == pygame.KEYDOWN and event.key in self._held
        if event.type == pygame.KEYDOWN:
            self._held.add(event.key)
        if repeat and event.key in RETURN_KEYS:
            return  # or one long press would answer one dialog after another
        if self.presenter.handle(event, repeat) or self.ui.handle(event):
            return
        if event.type == pygame.QUIT:
            self._quit()
        elif event.type == pygame.DROPFILE:
            self.files.open(Path(event.file))
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.KEYDOWN:
            self._press(event, repeat)

    def _press(self, event: pygame.Event, repeat: bool) -> None:
        ui, actions = self.ui, self.actions()
        name, chords = action_for(event, actions), chords_of(event)
        if repeat and not (name and actions[name].repeats):
            return
        if ui.menu:
            ui.menu = None
        elif ui.dialog and "return" in chords:
            ui.dialog.accept()
        elif ui.dialog and ("escape" in chords or (name == "help" and isinstance(ui.dialog, Help))):
            ui.show(None)
        elif name and (not ui.dialog or name == "next_field"):
            actions[name].run()

    # Drawing

    def _scale(self, size: tuple[int, int]) -> float:
        """In eighths, since each new scale costs new lettering."""
        # A large window raises the usual sizes by a quarter; those above 125 % hold as they are.
        preferred, density = self.appearance.preferences.scale, self.ui.density
        large = size[1] >= 960 * density and size[0] >= 1600 * density
        wanted = density * (preferred if preferred > 1.25 else preferred * (1.25 if large else 1))
        fitting = min(wanted + 0.05, size[0] / LAYOUT[0], size[1] / LAYOUT[1])
        return max(0.625, math.floor(8 * fitting) / 8)

    def _draw(self) -> None:
        ui, surface = self.ui, self.window.get_surface()
        ui.window_size = self.window.size
        ui.density = surface.width / self.window.size[0]
        p = Painter(surface, load_theme(self.appearance.theme), self._scale(surface.get_size()))
        ui.begin(p, quiet=not (ui.dialog or ui.typing or time.perf_counter() < self._awake_until))
        surface.fill(p.theme.background)
        rect = surface.get_rect()
        if not ui.presenting and self.tabs.current in topbar.TABS:
            ui.reuse("top", p.cut(rect, "top", topbar.HEIGHT), self._draw_topbar, self.tabs.current)
        self.tabs.screen.draw(rect)
        if ui.dialog:
            ui.dialog.draw()
        ui.draw_menu()
        ui.end()
        if self.presenter.blank and not ui.dialog:
            surface.fill("black")

    def _draw_topbar(self, rect: pygame.Rect) -> None:
        topbar.draw_topbar(self.ui, rect, self.actions(), self.tabs.current, self.appearance)
