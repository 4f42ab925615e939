"""What the screens share: the maze in hand, and where it came from."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from mazeviz.algorithms.record import Algorithm
from mazeviz.editing.editor import Editor
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.plan import Plan, SolvePlan, single

if TYPE_CHECKING:
    from mazeviz.lessons.editor import LessonEditor
    from mazeviz.lessons.reading import Page


@dataclass
class Session:
    """The maze in hand is the editor's if there is one, and otherwise the recipe's."""

    recipe: Recipe
    solver: str
    editor: Editor | None = None
    file: tuple[str, ...] = ()  # the path and options that open the maze in hand
    # The edited maze as it was last opened or saved; None if it never was.
    kept: Maze | None = None
    carvings: Carvings = field(default_factory=lambda: Carvings(live=True))
    compared: Plan | None = None  # Compare's latest plan, for the Lab
    # For the menus, by their file and whether they solve.
    student_algorithms: dict[tuple[str, bool], Algorithm] = field(default_factory=dict)
    lesson: "LessonEditor | None" = None  # the user's own, to which pages are added
    solving: bool = True  # whether Edit shows the solver's answer
    # Set by the window.
    go_to: Callable[[str], None] = lambda screen: None
    before_discarding: Callable[[Callable[[], None]], None] = lambda then: then()
    before_discarding_pages: Callable[[Callable[[], None]], None] = lambda then: then()
    save_pages: Callable[[], None] = lambda: None
    retake_page: Callable[[], None] = lambda: None
    open_page: Callable[["Page"], None] = lambda page: None

    @property
    def maze(self) -> Maze | None:
        return self.editor.maze if self.editor else None

    @property
    def plan(self) -> Plan:
        return single(self.recipe, self.solver, self.maze)

    @property
    def solve_plan(self) -> SolvePlan:
        return SolvePlan(self.recipe, (self.solver,), self.maze)

    @property
    def comparable_recipe(self) -> Recipe:
        """Without what belongs to one carving alone."""
        return replace(self.recipe, switches=(), endless=False)

    @property
    def unsaved(self) -> bool:
        maze, kept = self.maze, self.kept
        if maze is None or kept is None:
            return maze is not None
        # An undo brings back the very arrays that were there before.
        same = maze.doors is kept.doors and maze.floor is kept.floor and maze.costs is kept.costs
        return not (same and (maze.start, maze.goals) == (kept.start, kept.goals))

    def take_plan(self, plan: Plan, file: tuple[str, ...] = ()) -> None:
        """Put a plan's maze in hand, in place of any edits."""
        self.recipe, self.file, self.kept = plan.recipe, file, plan.maze
        self.editor = Editor(plan.maze) if plan.maze else None
        if plan.panes > 1 and plan.recipes:
            self.recipe = replace(plan.recipe, algorithm=Recipe.algorithm)
        elif plan.panes == 1:
            self.solver = plan.solver or self.solver

    def take_recipe(self, recipe: Recipe, then: Callable[[], None]) -> None:
        """Put a new maze in hand, once any unsaved edits have been dealt with."""

        def take() -> None:
            self.take_plan(single(recipe, self.solver))
            then()

        self.before_discarding(take)

    def edit(self, made: Maze) -> Editor:
        """The editor, begun if need be on the maze that the recipe has made."""
        if self.editor is None:
            self.editor, self.kept = Editor(made, made_here=True), made
        return self.editor

    def forget_untouched(self) -> None:
        """A click that changed nothing gives the maze in hand back to its recipe."""
        editor = self.editor
        untouched = editor and not (editor.done or editor.undone or self.file or self.unsaved)
        if editor and untouched and editor.maze.recipe == self.recipe:
            self.editor = None
