"""The actions that belong to no one screen: tabs, files, presenting and preferences."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from mazeviz.app.file_actions import FileActions
from mazeviz.app.launch import Launch
from mazeviz.app.panels.controls import following
from mazeviz.app.panels.topbar import TABS
from mazeviz.app.preferences import SCALES, Preferences
from mazeviz.app.screens.compare import Compare
from mazeviz.app.screens.player_screen import PlayerScreen
from mazeviz.app.screens.screen import UNSAVED, Screen
from mazeviz.app.screens.watch import Watch
from mazeviz.app.session import Session
from mazeviz.app.ui.dialogs import Help, Question, nothing
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import command_line
from mazeviz.render.theme import THEMES
from mazeviz.running.catalogue import DEFAULT_SOLVER, is_student_file, parse_spec

if TYPE_CHECKING:
    from mazeviz.files.document import Document
    from mazeviz.lessons.reading import Lesson


class Commands:
    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self.preferences = Preferences.load()
        self.theme = launch.theme or self.preferences.theme
        self.session = session = Session(
            launch.recipe, launch.solver or str(parse_spec(DEFAULT_SOLVER))
        )
        self.desk = FileActions(session)
        session.go_to, session.before_discarding = self.go_to, self.desk.before_discarding
        self.screens: dict[str, Screen] = {}
        self.current, self.running = launch.screen, True
        if launch.document:
            self._take(launch.document, keep_seed=launch.seed_given)
            session.solver = launch.solver or session.solver
        self.go_to(launch.screen)
        if launch.lesson:
            self.open_lesson(launch.lesson)
        elif isinstance(screen := self.screen, PlayerScreen):
            saved = (
                launch.document.step
                if launch.document
                and not launch.exit_when_done
                and not launch.solver
                and launch.screen == "watch"
                else None
            )
            screen.player.speed, screen.stage.colouring = (
                launch.speed,
                launch.colouring or screen.stage.colouring,
            )
            screen.player.direction = int(not launch.paused and saved is None)
            screen.player.seek(launch.step or saved or 0)

    @property
    def screen(self) -> Screen:
        return self.screens[self.current]

    def go_to(self, name: str) -> None:
        """Screens are made when they are first wanted, and some take a while to import."""
        launch, session = self._launch, self.session
        if name in ("edit", "walk"):
            session.leave_endless()
        if name in self.screens:
            self.screens[name].enter()
        else:
            screen: Screen
            if name == "watch":
                screen = Watch(
                    session,
                    solving=bool(launch.solver or session.editor or not launch.exit_when_done),
                )
            elif name == "compare":
                mine = launch.screen != "compare" and is_student_file(session.recipe.algorithm)
                specs = [session.recipe.algorithm, "mouse:stack"] if mine else launch.specs
                screen = Compare(session, specs, session.recipe)
            else:
                screen = getattr(
                    import_module(f"mazeviz.app.screens.{name}"),
                    "WalkScreen" if name == "walk" else name.title(),
                )(session)
            if isinstance(screen, Watch | Compare):
                screen.player.play()
            self.screens[name] = screen
        self.current = name

    def act(self, name: str) -> None:
        name, _, value = name.partition(" ")
        if value:
            self._prefer(name, value)
        elif name in TABS:
            self.session.message = None
            self.go_to(name)
        elif name == "escape" and self.session.presenting:
            self.session.presenting = False
        elif self.screen.handler(name):
            self.screen.act(name)
        elif handler := getattr(self, f"do_{name}", None):
            handler()

    # Files

    def open_path(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            from mazeviz.lessons.reading import read_lesson

            self.open_lesson(read_lesson(path))
        elif path.suffix.lower() == ".py":
            self._offer_algorithm(path)
        else:
            self.desk.read(path, self._opened)

    def _offer_algorithm(self, path: Path) -> None:
        """Opening a file must never run it unasked."""

        def run() -> None:
            spec = parse_spec(str(path))
            self.go_to("watch")
            assert isinstance(self.screen, Watch)
            (self.screen.pick_solver if spec.algorithm.solves else self.screen.pick_algorithm)(
                str(spec)
            )

        text = (
            f"{path.name} is a program that can do all that you can. Run it only if you trust it."
        )
        self.session.show(
            Question(
                self.session, "Run this as an algorithm?", text, {"Run": run, "Cancel": nothing}
            )
        )

    def open_lesson(self, lesson: "Lesson") -> None:
        from mazeviz.app.screens.lessons import Lessons

        self.go_to("lessons")
        assert isinstance(self.screen, Lessons)
        self.screen.open(lesson)

    def _take(self, document: "Document", keep_seed: bool = False) -> None:
        session, maze = self.session, document.maze
        if document.replays and maze.recipe:
            session.recipe, session.editor = maze.recipe, None
        else:
            session.take_maze(maze)
            grid, seed = maze.grid, session.recipe.seed if keep_seed else maze.seed
            session.recipe = Recipe(size=(grid.columns, grid.rows), shape=grid.shape, seed=seed)
        session.file, session.solver = (
            (str(document.path.absolute()), *document.options),
            document.solver or session.solver,
        )
        session.say(document.note)

    def _opened(self, document: "Document") -> None:
        self._take(document)
        stay = self.current in ("edit", "walk") or (
            isinstance(self.screen, Compare) and self.screen.racing
        )
        self.go_to(self.current if stay else "watch")
        if isinstance(screen := self.screen, Watch):
            screen.restart(document.step or 0)
            screen.player.direction = int(document.step is None)

    def do_open(self) -> None:
        self.session.show(FilePicker(self.session, "Open a maze or a lesson", self.open_path))

    def do_save(self) -> None:
        screen, lineup = self.screen, self.screen.showing()
        if len(lineup.origins) > 1:
            raise BadInput(
                "a comparison is not one maze; export it as an animation, or copy its command"
            )
        step = screen.player.step if isinstance(screen, Watch) else None
        self.desk.save(replace(lineup, solvers=lineup.solvers[:1]), step, screen.made)

    def do_export(self) -> None:
        from mazeviz.app.panels.export_dialog import ExportDialog

        if isinstance(screen := self.screen, PlayerScreen):
            self.session.show(
                ExportDialog(
                    self.session,
                    self.desk,
                    screen.showing(),
                    self.theme,
                    screen.stage.colouring,
                    screen.made,
                )
            )
        else:
            screen.export(self.desk)

    def do_copy(self) -> None:
        session, words = self.session, self.screen.words()
        if UNSAVED in words:
            raise BadInput("no command makes an edited maze; save it first")
        pygame.scrap.put_text(command := command_line(words))
        session.say(f"Copied: {command}")

    def do_quit(self) -> None:
        self.session.before_discarding(lambda: setattr(self, "running", False))

    # The view

    def do_help(self) -> None:
        self.session.show(Help(self.session, "Keys"))

    def do_present(self) -> None:
        self.session.presenting = not self.session.presenting
        if self.session.presenting:
            self.session.say("PageDown moves on, PageUp goes back, Escape stops presenting.")

    def _prefer(self, name: str, value: str) -> None:
        if name == "theme":
            self.theme = self.preferences.theme = value
        else:
            self.preferences.scale = float(value)
        self.preferences.save()

    def do_theme(self) -> None:
        self._prefer("theme", following(THEMES, self.theme))

    def _rescale(self, pick: Callable[[float], float]) -> None:
        self._prefer("scale", str(pick(self.preferences.scale)))
        self.session.say(f"Interface {self.preferences.scale:.0%}, where the window has room")

    def do_larger(self) -> None:
        self._rescale(lambda now: next((scale for scale in SCALES if scale > now), now))

    def do_smaller(self) -> None:
        self._rescale(lambda now: next((scale for scale in reversed(SCALES) if scale < now), now))
