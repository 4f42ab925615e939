"""The window and its loop."""

import gc
import math
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from mazeviz.app.commands import Commands
from mazeviz.app.display import open_window
from mazeviz.app.keys import ACTIONS, action_for
from mazeviz.app.launch import Launch
from mazeviz.app.panels import topbar
from mazeviz.app.recovery import report
from mazeviz.app.screens.player_screen import PlayerScreen
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.dialogs import Dialog, Help, Prompt, Working
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.model.errors import BadInput
from mazeviz.render.paint import Painter
from mazeviz.render.sprites import mouse
from mazeviz.render.theme import load_theme
from mazeviz.workers.processes import STARTER

RATE = 60
LONGEST_STEP = 0.25  # seconds; dragging a window can block the loop for much longer
AWAKE = 1.0  # seconds of drawing after any input, for hovers and tooltips
LAYOUT = (940, 540)  # the fewest points that the screens are laid out in


class Window:
    def __init__(self, launch: Launch) -> None:
        STARTER.open()
        self.window = open_window(launch.window)
        self.window.set_icon(mouse(64, 320))
        self.commands, self.ui = Commands(launch), Ui()
        self.session, self._exit_when_done = self.commands.session, launch.exit_when_done
        self._awake_until, self._full_screen = 0.0, False
        self._held: set[int] = set()
        self._windowed = self.window.size, self.window.position

    def run(self) -> int:
        try:
            self._draw(0)
            self.frame([], 0)
            gc.freeze()  # what is loaded by now stays, so collections need not walk it
            due = last = time.monotonic()
            while self.commands.running:
                events = pygame.event.get()
                if not events and not self.busy:
                    events = self._doze()
                    last = time.monotonic()
                now = time.monotonic()
                self.frame(events, min(now - last, LONGEST_STEP))
                last, due = now, max(due + 1 / RATE, time.monotonic() - 1 / RATE)
                time.sleep(max(0, due - time.monotonic()))
            return self._status()
        except (KeyboardInterrupt, Exception) as error:
            if not isinstance(error, KeyboardInterrupt):
                traceback.print_exc()
            report(self.commands, crashed=not isinstance(error, KeyboardInterrupt))
            return 130 if isinstance(error, KeyboardInterrupt) else 70
        finally:
            self.close()

    def _doze(self) -> list[pygame.Event]:
        """Sleep until there is input or something to show, such as a file that was saved."""
        message = self.session.message
        while True:
            for _ in range(8):
                if events := pygame.event.get():
                    return events
                time.sleep(0.025)
            self._guard(partial(self.commands.screen.update, 0))
            expired = message and message.until < time.monotonic()
            if self.busy or expired or message is not self.session.message:
                return []

    def _status(self) -> int:
        screen = self.commands.screen
        errors = (
            [run.error for run in screen.player.runs if run.error]
            if isinstance(screen, PlayerScreen)
            else []
        )
        if errors and self._exit_when_done:
            print("mazeviz:", errors[0], file=sys.stderr)
            return 1
        return 0

    def close(self) -> None:
        if isinstance(dialog := self.session.dialog, Working):
            dialog.close()
            dialog.child.join()  # so that it clears away its half-written file
        for screen in self.commands.screens.values():
            screen.close()
        STARTER.close()
        self.window.destroy()

    @property
    def busy(self) -> bool:
        working = (
            isinstance(self.session.dialog, Working | FilePicker) or self.ui.typing is not None
        )
        return working or self.commands.screen.busy or time.monotonic() < self._awake_until

    def frame(self, events: list[pygame.Event], seconds: float) -> None:
        for event in events:
            self._guard(partial(self._handle, event))
        if isinstance(self.session.dialog, Working):
            self._guard(self.session.dialog.poll)
        screen = self.commands.screen
        self._guard(partial(screen.update, seconds))
        self._draw(seconds)
        if (
            self._exit_when_done
            and isinstance(screen, PlayerScreen)
            and screen.player.finished
            and not self.session.unsaved
        ):
            self.commands.running = False

    def _guard(self, action: Callable[[], None]) -> None:
        try:
            action()
        except BadInput as error:
            self.session.say(str(error), warning=True)

    # Input

    def _handle(self, event: pygame.Event) -> None:
        self._awake_until = time.monotonic() + (
            AWAKE if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP) else 0.1
        )
        dialog, typing = self.session.dialog, self.ui.typing
        if isinstance(dialog, FilePicker):
            dialog.handle(event)
        if self.ui.handle(event):
            if isinstance(dialog, Prompt) and typing and not self.ui.typing:
                self.session.show(None) if event.key == pygame.K_ESCAPE else dialog.accept()
        elif event.type == pygame.QUIT:
            self.commands.do_quit()
        elif event.type == pygame.DROPFILE:
            self.commands.open_path(Path(event.file))
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.KEYDOWN:
            name, repeat = action_for(event), event.key in self._held
            self._held.add(event.key)
            if name and (ACTIONS[name].repeats or not repeat):
                self._press(name, event.key)

    def _press(self, name: str, key: int) -> None:
        dialog = self.session.dialog
        if self.ui.menu:
            self.ui.menu = None
        elif name == "field" and not isinstance(dialog, FilePicker):
            self.ui.focus_next()
        elif dialog is None:
            self.commands.act(name)
        elif name == "escape" or (name == "help" and isinstance(dialog, Help)):
            self.session.show(None)
        elif (
            key in (pygame.K_RETURN, pygame.K_KP_ENTER)
            and isinstance(dialog, Dialog)
            and not isinstance(dialog, Working)
        ):
            dialog.accept()

    # Drawing

    def _scale(self, size: tuple[int, int]) -> float:
        """In eighths, since each new scale costs a new set of widgets."""
        preferred, density = self.commands.preferences.scale, self.ui.density
        large = size[1] >= 960 * density and size[0] >= 1600 * density
        wanted = density * (preferred if preferred > 1.25 else preferred * (1.25 if large else 1))
        return max(
            0.625, math.floor(8 * min(wanted + 0.05, size[0] / LAYOUT[0], size[1] / LAYOUT[1])) / 8
        )

    def _present(self) -> None:
        self._full_screen = self.session.presenting
        if self._full_screen:
            self._windowed = self.window.size, self.window.position
            if len(desktops := pygame.display.get_desktop_sizes()) == 1:
                # With no window manager, no one else would resize it.
                self.window.position, self.window.size = (0, 0), desktops[0]
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size, self.window.position = self._windowed

    def _draw(self, seconds: float) -> None:
        session, ui, commands = self.session, self.ui, self.commands
        if session.presenting != self._full_screen:
            self._present()
        surface = self.window.get_surface()
        ui.density = surface.width / self.window.size[0]
        p, rect = (
            Painter(surface, load_theme(commands.theme), self._scale(surface.get_size())),
            surface.get_rect(),
        )
        awake = session.dialog or ui.typing or time.monotonic() < self._awake_until
        ui.begin(p, seconds, quiet=not awake)
        surface.fill(p.theme.background)
        if not session.presenting:
            ui.still(
                "top",
                p.cut(rect, "top", topbar.HEIGHT),
                lambda bar: topbar.draw_topbar(
                    ui, bar, commands.current, commands.act, commands.preferences
                ),
                commands.current,
            )
        commands.screen.draw(ui, rect.copy())
        if session.dialog:
            session.dialog.draw(ui)
        ui.draw_menu()
        ui.end()
        self._draw_message(p, rect)
        self.window.flip()

    def _draw_message(self, p: Painter, rect: Rect) -> None:
        message = self.session.message
        if message is None or message.until < time.monotonic():
            self.session.message = None
            return
        width = min(p.width(message.text), p.px(680))
        box = Rect(0, 0, width + p.px(32), p.height(message.text, width) + p.px(20))
        box.midtop = rect.centerx, p.px(5)
        if self.session.presenting:
            box.bottom = rect.bottom - p.px(8)
        p.box(box, p.theme.panel, 8)
        p.box(box, p.theme.warning if message.warning else p.theme.accent, 8, outline=2)
        p.paragraph(message.text, Rect(box.left + p.px(16), box.top + p.px(10), width, box.height))
