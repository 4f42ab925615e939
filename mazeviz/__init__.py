"""Make, solve and measure mazes. Importing this loads no pygame and prints nothing."""

from mazeviz.api import check, events, generate, load, measure, save, show, solve
from mazeviz.common.errors import AlgorithmError, BadInput
from mazeviz.model.events import (
    Build,
    Carve,
    DeadEnd,
    Drop,
    Event,
    Group,
    Keep,
    Move,
    Number,
    Plug,
    Pop,
    Push,
    Retreat,
    Seal,
    Visit,
)
from mazeviz.model.maze import Maze
from mazeviz.running.jobs import Result

__all__ = [
    "AlgorithmError",
    "BadInput",
    "Build",
    "Carve",
    "DeadEnd",
    "Drop",
    "Event",
    "Group",
    "Keep",
    "Maze",
    "Move",
    "Number",
    "Plug",
    "Pop",
    "Push",
    "Result",
    "Retreat",
    "Seal",
    "Visit",
    "check",
    "events",
    "generate",
    "load",
    "measure",
    "save",
    "show",
    "solve",
]
